// Parses each line's JSON into the class that the line names, and prints it as JSON again.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"example/dicehall"
)

var classes = map[string]func() any{ /* CLASSES */ }

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		value := classes[name]()
		if err := json.Unmarshal([]byte(text), value); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		json.NewEncoder(os.Stdout).Encode(value)
	}
}
