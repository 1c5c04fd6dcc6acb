// One connection to a match.

using System;
using System.Runtime.InteropServices;
using static Tickseal.TicksealException;

namespace Tickseal
{
    /// <summary>
    /// A player's, or a spectator's, connection to a match. On each frame: set the input, call <see cref="Advance"/>, apply the
    /// <see cref="Changes"/>, and copy the poses. No call waits for the network, and only those that give a string make garbage.
    /// Use it from one thread at a time.
    /// </summary>
    public sealed unsafe class Client : IDisposable
    {
        private readonly Utf8 firstText = new Utf8();
        private readonly Utf8 secondText = new Utf8();
        private readonly FrameChanges changes = new FrameChanges();
        private TickChecksum[] checksums = new TickChecksum[256];
        private ulong[] entities = new ulong[256];
        private ulong handle;

        /// <summary>Makes a client. If it cannot get into the match, <see cref="Advance"/> says why.</summary>
        public Client(Game game, ClientOptions options)
        {
            var pairs = (options ?? throw new ArgumentNullException(nameof(options))).ToPairs();
            ulong gameHandle = (game ?? throw new ArgumentNullException(nameof(game))).Handle;
            var pinned = new GCHandle[2 * pairs.Length];
            byte* Pin(int index, string? text)
            {
                pinned[index] = GCHandle.Alloc(new Utf8().Encode(text ?? ""), GCHandleType.Pinned);
                return (byte*)pinned[index].AddrOfPinnedObject();
            }
            Native.Option* native = stackalloc Native.Option[pairs.Length];
            try
            {
                for (int index = 0; index < pairs.Length; index++)
                {
                    native[index].Name = Pin(2 * index, pairs[index].Name);
                    native[index].Value = Pin(2 * index + 1, pairs[index].Value);
                }
                ulong opened;
                ThrowIfFailed(Native.tickseal_client_open(gameHandle, native, (nuint)pairs.Length, &opened));
                handle = opened;
                GC.KeepAlive(game);
            }
            finally
            {
                Array.ForEach(Array.FindAll(pinned, each => each.IsAllocated), each => each.Free());
            }
        }

        /// <summary>Leaves the match if nobody has disposed the client.</summary>
        ~Client() => Close();

        /// <summary>What the last frame has changed, in order. The next frame overwrites it.</summary>
        public ReadOnlySpan<Change> Changes => changes.All;

        /// <summary>Where the client stands.</summary>
        public Status Status
        {
            get
            {
                Status status;
                Check(Native.tickseal_client_status(Handle, &status));
                return status;
            }
        }

        /// <summary>The code by which friends can join. It is empty until a lobby has answered.</summary>
        public string Code
        {
            get
            {
                byte* text;
                return Text(Native.tickseal_client_code(Handle, &text), &text);
            }
        }

        /// <summary>What gets this player's seat back after the app restarts. Keep it private.</summary>
        public string ResumeSecret
        {
            get
            {
                byte* text;
                return Text(Native.tickseal_client_resume_secret(Handle, &text), &text);
            }
        }

        /// <summary>How the match has ended, which is the JSON <c>null</c> while it goes on.</summary>
        public string OutcomeJson
        {
            get
            {
                byte* text;
                return Text(Native.tickseal_client_outcome_json(Handle, &text), &text);
            }
        }

        internal ulong Handle => handle != 0 ? handle : throw new ObjectDisposedException(nameof(Client));

        /// <summary>
        /// Sets one field of a local player's input, which holds until it is set again. The field is a name, or a path such as
        /// <c>stick.x</c>. A field that is a whole number takes the nearest.
        /// </summary>
        public void SetInput(string field, double number, int localPlayer = 0)
        {
            fixed (byte* name = firstText.Encode(field))
            {
                Check(Native.tickseal_client_set_input(Handle, (uint)localPlayer, name, number));
            }
        }

        /// <summary>The same for a button.</summary>
        public void SetInput(string field, bool isDown, int localPlayer = 0) => SetInput(field, isDown ? 1 : 0, localPlayer);

        /// <summary>The same for a field of any type. An empty field is the whole input.</summary>
        public void SetInputJson(string field, string json, int localPlayer = 0)
        {
            fixed (byte* name = firstText.Encode(field), value = secondText.Encode(json))
            {
                Check(Native.tickseal_client_set_input_json(Handle, (uint)localPlayer, name, value));
            }
        }

        /// <summary>Sends a command that the game lists, which is sealed exactly once.</summary>
        public void Send(string command, string? payloadJson = null, int localPlayer = 0)
        {
            fixed (byte* name = firstText.Encode(command), payload = secondText.Encode(payloadJson))
            {
                Check(Native.tickseal_client_send(Handle, (uint)localPlayer, name, payload));
            }
        }

        /// <summary>
        /// Runs one frame, by the real time since the last, neither clamped nor scaled. Gives false once the match is over, and
        /// throws once the client has stopped for another reason. In both cases that frame still has its changes.
        /// </summary>
        public bool Advance(TimeSpan elapsed)
        {
            ErrorCode code = Native.tickseal_client_advance(Handle, elapsed.TotalSeconds);
            if (code is ErrorCode.None or ErrorCode.MatchOver or ErrorCode.Stopped)
            {
                Native.ChangeRecord* records;
                nuint count;
                Check(Native.tickseal_client_changes(Handle, &records, &count));
                changes.Read(records, (int)count);
            }
            Check(code == ErrorCode.MatchOver ? ErrorCode.None : code);
            return code == ErrorCode.None;
        }

        /// <summary>
        /// Copies each visible node's number and pose, for as many as both spans have room for. Gives the count of visible
        /// nodes, which may be more.
        /// </summary>
        public int CopyPoses(Span<int> nodes, Span<NodePose> poses)
        {
            nuint count;
            fixed (int* toNodes = nodes)
            fixed (NodePose* toPoses = poses)
            {
                Check(Native.tickseal_client_copy_poses(Handle, toNodes, toPoses, (nuint)Math.Min(nodes.Length, poses.Length), &count));
            }
            return (int)count;
        }

        /// <summary>The entity that a shown node stands for now. A rollback can renumber a new entity, but never its node.</summary>
        public ulong? NodeEntity(int node)
        {
            ulong entity;
            Check(Native.tickseal_client_node_entity(Handle, node, &entity));
            return entity == 0 ? (ulong?)null : entity;
        }

        /// <summary>The entity of the player in a seat, if there is one.</summary>
        public ulong? PlayerEntity(byte seat, WorldKind world = WorldKind.Predicted)
        {
            ulong entity;
            Check(Native.tickseal_client_player_entity(Handle, world, seat, &entity));
            return entity == 0 ? (ulong?)null : entity;
        }

        /// <summary>The entities that have a behavior. The next call overwrites them.</summary>
        public ReadOnlySpan<ulong> EntitiesWith(string behavior, WorldKind world = WorldKind.Predicted)
        {
            ulong* found;
            nuint count;
            fixed (byte* name = firstText.Encode(behavior))
            {
                Check(Native.tickseal_client_entities_with(Handle, world, name, &found, &count));
            }
            return Copy(found, count, ref entities);
        }

        /// <summary>One number of the state of an entity's behavior. The field is a name, or a path. A flag is 0 or 1.</summary>
        public double StateNumber(ulong entity, string behavior, string field, WorldKind world = WorldKind.Predicted)
        {
            double number;
            fixed (byte* name = firstText.Encode(behavior), path = secondText.Encode(field))
            {
                Check(Native.tickseal_client_state_number(Handle, world, entity, name, path, &number));
            }
            return number;
        }

        /// <summary>The whole state of an entity's behavior.</summary>
        public string StateJson(ulong entity, string behavior, WorldKind world = WorldKind.Predicted)
        {
            byte* text;
            fixed (byte* name = firstText.Encode(behavior))
            {
                return Text(Native.tickseal_client_state_json(Handle, world, entity, name, &text), &text);
            }
        }

        /// <summary>The <c>class</c>, <c>name</c>, <c>seat</c> and <c>shapes</c> of an entity of the predicted world.</summary>
        public string EntityJson(ulong entity)
        {
            byte* text;
            return Text(Native.tickseal_client_entity_json(Handle, entity, &text), &text);
        }

        /// <summary>The value of a secret that a local player may know, by the number that state holds for it.</summary>
        public uint? Peek(ulong secret)
        {
            long value;
            Check(Native.tickseal_client_peek(Handle, secret, &value));
            return value < 0 ? (uint?)null : (uint)value;
        }

        /// <summary>Takes the checksum of each tick that was confirmed since the last call. The next call overwrites them.</summary>
        public ReadOnlySpan<TickChecksum> TakeChecksums()
        {
            TickChecksum* taken;
            nuint count;
            Check(Native.tickseal_client_take_checksums(Handle, &taken, &count));
            return Copy(taken, count, ref checksums);
        }

        /// <summary>Leaves the match. It does not wait for the goodbye to arrive.</summary>
        public void Dispose()
        {
            Close();
            GC.SuppressFinalize(this);
        }

        private void Close()
        {
            if (handle != 0)
            {
                Native.tickseal_client_close(handle);
                handle = 0;
            }
        }

        private void Check(ErrorCode code)
        {
            ThrowIfFailed(code);
            GC.KeepAlive(this);
        }

        private ReadOnlySpan<T> Copy<T>(T* items, nuint count, ref T[] array)
            where T : unmanaged
        {
            Arrays.Reserve(ref array, (int)count);
            new ReadOnlySpan<T>(items, (int)count).CopyTo(array);
            // The finalizer would free the items.
            GC.KeepAlive(this);
            return array.AsSpan(0, (int)count);
        }

        private string Text(ErrorCode code, byte** text)
        {
            ThrowIfFailed(code);
            string copy = Utf8.Decode(*text);
            // The finalizer would free the text.
            GC.KeepAlive(this);
            return copy;
        }
    }
}
