import dicehall.infrastructure.Serializer.gson

/** Parses each line's JSON into the class that the line names, and prints it as JSON again. */
fun main() {
    for (line in generateSequence(::readlnOrNull)) {
        val (name, text) = line.split(" ", limit = 2)
        val value = gson.fromJson(text, Class.forName("dicehall.models.$name"))
        // Gson puts null into a field that may not hold it, which hashCode() finds.
        value.hashCode()
        System.out.write((gson.toJson(value) + "\n").toByteArray())
    }
}
