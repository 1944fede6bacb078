using System;
using System.Text.Json;
using System.Threading.Tasks;
using Dicehall.Api;
using Dicehall.Client;
using Dicehall.Extensions;
using Dicehall.Model;
using Microsoft.Extensions.DependencyInjection;

// Plays a round of Yahtzee against the computer, and prints what it read: Play SERVICE_URL
public static class Play
{
    public static IServiceProvider Connect(string url, string token = "")
    {
        var services = new ServiceCollection().AddLogging();
        services.AddApi(api => api
            .AddTokens(new BearerToken(token))
            .AddTokens(new ApiKeyToken("", ClientUtils.ApiKeyHeader.X_API_Key, prefix: ""))
            .AddApiHttpClients(client => client.BaseAddress = new Uri(url)));
        return services.BuildServiceProvider();
    }

    public static async Task Round(string url)
    {
        var player = await Connect(url).GetRequiredService<IPlayersApi>().CreatePlayerAsync();
        var api = Connect(url, player.Created().Token);
        var rooms = api.GetRequiredService<IRoomsApi>();
        var moves = api.GetRequiredService<IMovesApi>();
        var advice = api.GetRequiredService<IAdviceApi>();

        var plan = new CreateRoomRequest("yahtzee")
        {
            Seats = [new SeatPlan("player"), new SeatPlan("computer")],
            Options = new() { ["joker"] = "free" },
            AutoStart = true,
            ComputerDelayMs = 0,
        };
        var room = (await rooms.CreateRoomAsync(plan)).Created().Room;
        var id = room.Id;

        Advice hint = null;
        while (room.Status == Status.Playing)
        {
            if (room.Turn.Seat != 0)
                room = (await rooms.GetRoomAsync(id, until: "turn", wait: 20)).Ok();
            else if (room.Turn.Dice == null)
                room = (await moves.RollAsync(id)).Ok();
            else if (hint == null)
            {
                hint = (await advice.GetHintAsync(id)).Ok();
                var keep = new RollRequest { Held = [0, 1] };
                room = (await moves.RollAsync(id, rollRequest: keep)).Ok();
            }
            else
                room = (await moves.ScoreAsync(id, new(room.Turn.Choices[0].Category))).Ok();
        }

        var read = new
        {
            room = (await rooms.GetRoomAsync(id)).Ok(),
            log = (await api.GetRequiredService<IEventsApi>().ListEventsAsync(id)).Ok(),
            hint,
            review = (await advice.ReviewRoundAsync(id, 1)).Ok(),
            problem = (await moves.RollAsync(id)).Default(),
        };
        var json = api.GetRequiredService<JsonSerializerOptionsProvider>().Options;
        Console.WriteLine(JsonSerializer.Serialize(read, json));
    }
}
