// A game's rules and levels.

using System;
using static Tickseal.TicksealException;

namespace Tickseal
{
    /// <summary>The game of the native library. It must be the one that the server runs.</summary>
    public sealed unsafe class Game : IDisposable
    {
        private ulong handle;

        /// <summary>Loads it, with a game folder or with none. This reads files and compiles scripts, so do it while you load.</summary>
        public Game(string? folder = null)
        {
            ulong opened;
            fixed (byte* path = new Utf8().Encode(folder))
            {
                ThrowIfFailed(Native.tickseal_game_open(path, &opened));
            }
            handle = opened;
        }

        /// <summary>Frees a game that nobody has disposed.</summary>
        ~Game() => Close();

        internal ulong Handle => handle != 0 ? handle : throw new ObjectDisposedException(nameof(Game));

        /// <summary>
        /// Waits until the native library has no thread left, and gives whether that was within the time. Its threads end by
        /// themselves once the last client is disposed and has said goodbye. Call this before the library is unloaded.
        /// </summary>
        public static bool WaitForThreads(TimeSpan timeout) =>
            Native.tickseal_wait_for_threads((uint)Math.Clamp(timeout.TotalMilliseconds, 0, uint.MaxValue)) != 0;

        /// <summary>Runs a replay to its end, checks each of its ticks, and gives the last.</summary>
        public TickChecksum VerifyReplay(ReadOnlySpan<byte> replay)
        {
            TickChecksum last;
            fixed (byte* bytes = replay)
            {
                ThrowIfFailed(Native.tickseal_game_verify_replay(Handle, bytes, (nuint)replay.Length, &last));
            }
            GC.KeepAlive(this);
            return last;
        }

        /// <summary>Frees the game. Its clients go on.</summary>
        public void Dispose()
        {
            Close();
            GC.SuppressFinalize(this);
        }

        private void Close()
        {
            if (handle != 0)
            {
                Native.tickseal_game_close(handle);
                handle = 0;
            }
        }
    }
}
