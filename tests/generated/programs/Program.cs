// With a URL, it plays. Without, it parses each line's JSON into the class that the line names,
// and prints it as JSON again. One program does both, so that the client is compiled once.
using System;
using System.Text.Json;
using Dicehall.Client;
using Microsoft.Extensions.DependencyInjection;

if (args is [var url])
{
    await Play.Round(url);
    return;
}
var json = Play.Connect("").GetRequiredService<JsonSerializerOptionsProvider>().Options;
while (Console.ReadLine()?.Split(' ', 2) is [var name, var text])
{
    var value = JsonSerializer.Deserialize(text, Type.GetType($"Dicehall.Model.{name}"), json);
    Console.WriteLine(JsonSerializer.Serialize(value, json));
}
