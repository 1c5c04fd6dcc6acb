// Joins the arena, runs across it for five seconds, and prints what it sees.

using System.Diagnostics;
using Tickseal;

if (args.Length != 2)
{
    Console.Error.WriteLine("usage: Example ADDRESS FINGERPRINT");
    return 2;
}
try
{
    using var game = new Game();
    using var client = new Client(game, new ClientOptions { Address = args[0], Fingerprint = args[1], Player = "Grace" });
    var nodes = new int[1024];
    var poses = new NodePose[1024];
    int? own = null;
    var clock = Stopwatch.StartNew();
    TimeSpan lastFrame = TimeSpan.Zero;
    for (int played = 0; played < 300; played += own == null ? 0 : 1)
    {
        Thread.Sleep(16);
        client.SetInput("z", 127);
        client.SetInput("jump", played % 60 == 0);

        TimeSpan now = clock.Elapsed;
        if (!client.Advance(now - lastFrame))
        {
            break;
        }
        lastFrame = now;

        foreach (ref readonly Change change in client.Changes)
        {
            if (change.Kind == ChangeKind.NodeShown && change.Name == "Player" && change.Seat == client.Status.SeatOf(0))
            {
                own = change.Node;
            }
            else if (change.Kind == ChangeKind.Event && change.IsFirst)
            {
                Console.WriteLine($"{change.Name} {change.Text}");
            }
        }

        int count = Math.Min(client.CopyPoses(nodes, poses), nodes.Length);
        int index = Array.IndexOf(nodes, own ?? -1, 0, count);
        if (index >= 0 && played % 60 == 0)
        {
            Console.WriteLine($"I am at {poses[index].Position:F1}");
        }
    }
    return 0;
}
catch (TicksealException error)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}
