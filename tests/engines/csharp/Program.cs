// C#'s part in `.ci/engines`. Each command prints its result, or throws.

using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Tickseal;

var nodes = new int[16384];
var poses = new NodePose[16384];
switch (args)
{
    case ["play", var address, var fingerprint, var lastTick]:
        Play(address, fingerprint, ulong.Parse(lastTick));
        break;
    case ["verify", var replay]:
        using (var game = new Game())
        {
            Console.WriteLine(game.VerifyReplay(File.ReadAllBytes(replay)));
        }
        break;
    case ["poses", var address, var fingerprint, var folder]:
        TimePoses(address, fingerprint, folder);
        break;
    default:
        return 2;
}
Expect(Game.WaitForThreads(TimeSpan.FromSeconds(30)));
return 0;

static void Expect(bool condition, [CallerArgumentExpression(nameof(condition))] string text = "")
{
    if (!condition)
    {
        throw new InvalidOperationException($"not so: {text}");
    }
}

static void ExpectFailure(ErrorCode code, string said, Action call)
{
    try
    {
        call();
    }
    catch (TicksealException error) when (error.Code == code && error.Message.Contains(said))
    {
        return;
    }
    throw new InvalidOperationException($"nothing said {said}");
}

static Client Join(string? folder, string address, string fingerprint)
{
    using var game = new Game(folder);
    ExpectFailure(ErrorCode.Invalid, "needs the `fingerprint`", () => new Client(game, new() { Address = address }).Dispose());
    return new Client(game, new() { Address = address, Fingerprint = fingerprint, Player = "C♯" });
}

static TimeSpan NextFrame(ref long lastFrame)
{
    Thread.Sleep(16);
    long before = lastFrame;
    lastFrame = Stopwatch.GetTimestamp();
    return Stopwatch.GetElapsedTime(before, lastFrame);
}

// Runs to and fro, sends commands, and prints each confirmed tick's checksum.
void Play(string address, string fingerprint, ulong lastTick)
{
    using var client = Join(null, address, fingerprint);
    var checksums = new List<TickChecksum>(2 * (int)lastTick);
    var names = new HashSet<string>(256);
    int own = -1;
    float? start = null;
    bool hasMoved = false;
    bool hasSentAgain = false;
    int ownCommands = 0;
    int cleanFramesWithChanges = 0;
    for (long lastFrame = Stopwatch.GetTimestamp(); client.Status.ConfirmedTick < lastTick;)
    {
        TimeSpan elapsed = NextFrame(ref lastFrame);
        long allocated = GC.GetAllocatedBytesForCurrentThread();
        bool hasNewName = false;
        bool isWarm = hasMoved;
        client.SetInput("z", client.Status.PredictedTick / 45 % 2 == 0 ? 127 : -127);
        Expect(client.Advance(elapsed));
        foreach (ref readonly Change change in client.Changes)
        {
            hasNewName |= names.Add(change.Name);
            bool isOwn = change.Seat != null && change.Seat == client.Status.SeatOf(0);
            own = isOwn && change is { Kind: ChangeKind.NodeShown, Name: "Player" } ? change.Node : own;
            ownCommands += isOwn && change is { Kind: ChangeKind.Event, Name: "pause:toggle" } ? 1 : 0;
        }
        int index = nodes.AsSpan(0, client.CopyPoses(nodes, poses)).IndexOf(own);
        if (index >= 0)
        {
            start ??= poses[index].Position.Z;
            Expect(client.NodeEntity(own) == client.PlayerEntity(client.Status.SeatOf(0)!.Value));
            Expect(client.StateNumber(client.EntitiesWith("score")[0], "score", "red") >= 0);
            if (!hasMoved && Math.Abs(poses[index].Position.Z - start.Value) > 1.5)
            {
                hasMoved = true;
                client.Send("pause:toggle");
                client.Send("pause:toggle");
            }
        }
        // Now that the name is known, so that one frame surely has a change and makes no string.
        if (ownCommands == 2 && !hasSentAgain)
        {
            hasSentAgain = true;
            client.Send("pause:toggle");
            client.Send("pause:toggle");
        }
        foreach (TickChecksum checksum in client.TakeChecksums())
        {
            checksums.Add(checksum);
        }
        // A name's string is made once, and so is what the runtime needs for a method's first call.
        if (isWarm && !hasNewName)
        {
            Expect(GC.GetAllocatedBytesForCurrentThread() == allocated);
            cleanFramesWithChanges += client.Changes.IsEmpty ? 0 : 1;
        }
    }
    Expect(hasMoved);
    Expect(ownCommands == 4);
    Expect(cleanFramesWithChanges > 0);
    Expect(client.Status is { Rollbacks: > 0, Desyncs: 0 });
    Expect(client.EntityJson(client.NodeEntity(own)!.Value).Contains("C♯") && client.OutcomeJson == "null");
    Expect(client.ResumeSecret.Length == 32 && client.Code == "" && client.Peek(1) == null);
    ExpectFailure(ErrorCode.Invalid, "jump", () => client.SetInput("jmp", true));
    ExpectFailure(ErrorCode.NullPointer, "field", () => client.SetInput(null!, true));
    ExpectFailure(ErrorCode.BadText, "surrogate", () => client.Send("\ud800"));
    ExpectFailure(ErrorCode.BadText, "zero", () => client.Send("pause:toggle\0"));
    ExpectFailure(ErrorCode.BadText, "JSON", () => client.SetInputJson("", "{"));
    checksums.ForEach(checksum => Console.WriteLine(checksum));
}

// Prints the median microseconds of C# and of Rust, which take turns.
void TimePoses(string address, string fingerprint, string folder)
{
    const int Rounds = 101, Times = 20;
    using var client = Join(folder, address, fingerprint);
    for (long lastFrame = Stopwatch.GetTimestamp(); client.CopyPoses(nodes, poses) < 10000;)
    {
        client.Advance(NextFrame(ref lastFrame));
    }
    var ours = new double[Rounds];
    var rust = new double[Rounds];
    for (int round = 0; round < Rounds; round++)
    {
        long started = Stopwatch.GetTimestamp();
        for (int time = 0; time < Times; time++)
        {
            client.CopyPoses(nodes, poses);
        }
        ours[round] = Stopwatch.GetElapsedTime(started).TotalSeconds;
        rust[round] = checks_time_poses_in_rust(client.Handle, Times);
    }
    Array.Sort(ours);
    Array.Sort(rust);
    Console.WriteLine(FormattableString.Invariant($"{ours[Rounds / 2] / Times * 1e6:F1} {rust[Rounds / 2] / Times * 1e6:F1}"));
}

[DllImport("tickseal_native")]
static extern double checks_time_poses_in_rust(ulong client, uint times);
