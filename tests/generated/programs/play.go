// Plays a round of Yahtzee against the computer, and prints what it read: play SERVICE_URL
package main

import (
	"context"
	"encoding/json"
	"net/http"
	"os"

	"example/dicehall"
)

func must[T any](value T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	settings := dicehall.NewConfiguration()
	settings.Servers = dicehall.ServerConfigurations{{URL: os.Args[1]}}
	api := dicehall.NewAPIClient(settings)
	player := must(api.PlayersAPI.CreatePlayer(context.Background()).Execute())
	me := context.WithValue(context.Background(), dicehall.ContextAccessToken, player.Token)

	plan := dicehall.NewCreateRoomRequest("yahtzee")
	plan.SetSeats([]dicehall.SeatPlan{{Kind: "player"}, {Kind: "computer"}})
	plan.SetOptions(map[string]any{"joker": "free"})
	plan.SetAutoStart(true)
	plan.SetComputerDelayMs(0)
	room := &must(api.RoomsAPI.CreateRoom(me).CreateRoomRequest(*plan).Execute()).Room
	id := room.Id

	var hint *dicehall.Advice
	for room.Status == dicehall.STATUS_PLAYING {
		if turn := room.GetTurn(); turn.Seat != 0 {
			room = must(api.RoomsAPI.GetRoom(me, id).Until("turn").Wait(20).Execute())
		} else if turn.Dice == nil {
			room = must(api.MovesAPI.Roll(me, id).Execute())
		} else if hint == nil {
			hint = must(api.AdviceAPI.GetHint(me, id).Execute())
			keep := dicehall.RollRequest{Held: []int32{0, 1}}
			room = must(api.MovesAPI.Roll(me, id).RollRequest(keep).Execute())
		} else {
			box := dicehall.ScoreRequest{Category: turn.Choices[0].Category}
			room = must(api.MovesAPI.Score(me, id).ScoreRequest(box).Execute())
		}
	}

	_, _, refusal := api.MovesAPI.Roll(me, id).Execute()
	json.NewEncoder(os.Stdout).Encode(map[string]any{
		"room":    must(api.RoomsAPI.GetRoom(me, id).Execute()),
		"log":     must(api.EventsAPI.ListEvents(me, id).Execute()),
		"hint":    hint,
		"review":  must(api.AdviceAPI.ReviewRound(me, id, 1).Execute()),
		"problem": refusal.(*dicehall.GenericOpenAPIError).Model().(dicehall.Problem),
	})
}
