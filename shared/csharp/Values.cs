// The plain values that the library writes. Each has the layout of its namesake in tickseal.h.

using System;
using System.Numerics;
using System.Runtime.InteropServices;

// Only the library assigns these fields.
#pragma warning disable CS0649, CA1051

namespace Tickseal
{
    /// <summary>One of a client's two worlds.</summary>
    public enum WorldKind
    {
        /// <summary>The world as the player sees it.</summary>
        Predicted = 0,
        /// <summary>The world as every machine agrees on it, some ticks behind.</summary>
        Confirmed = 1,
    }

    /// <summary>How far a client is.</summary>
    public enum Phase
    {
        /// <summary>It has no world yet.</summary>
        Joining = 0,
        /// <summary>It is in the match.</summary>
        Playing = 1,
        /// <summary>It has lost its link, and is getting it back by itself.</summary>
        Reconnecting = 2,
        /// <summary>The match has ended.</summary>
        Over = 3,
        /// <summary>It has stopped for another reason.</summary>
        Lost = 4,
    }

    /// <summary>Where to draw a node in this frame. Y is up, and the axes are right-handed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NodePose
    {
        /// <summary>In meters.</summary>
        public readonly Vector3 Position;
        /// <summary>Its rotation.</summary>
        public readonly Quaternion Rotation;
        /// <summary>Along each axis.</summary>
        public readonly Vector3 Scale;
    }

    /// <summary>The hash of the confirmed world after a tick. It is the same on every machine.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TickChecksum
    {
        /// <summary>The tick.</summary>
        public readonly ulong Tick;
        /// <summary>The hash.</summary>
        public readonly ulong Checksum;

        /// <summary>Both, as the tools print them.</summary>
        public override string ToString() => FormattableString.Invariant($"{Tick} {Checksum:x16}");
    }

    /// <summary>The numbers that a game shows or acts on in every frame.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Status
    {
        /// <summary>How far the client is.</summary>
        public readonly Phase Phase;
        private readonly uint seatCount;
        private readonly ulong seats;
        /// <summary>The tick of the world that the player sees.</summary>
        public readonly ulong PredictedTick;
        /// <summary>The tick of the world that every machine agrees on.</summary>
        public readonly ulong ConfirmedTick;
        /// <summary>The smoothed round trip.</summary>
        public readonly double RoundTripSeconds;
        /// <summary>The share of its datagrams that is lost, from 0 to 1.</summary>
        public readonly double Loss;
        /// <summary>How often a prediction was wrong.</summary>
        public readonly ulong Rollbacks;
        /// <summary>How often its confirmed world went wrong.</summary>
        public readonly ulong Desyncs;

        /// <summary>The seat of a local player, or null until the client has joined.</summary>
        public unsafe byte? SeatOf(int localPlayer = 0)
        {
            ulong bytes = seats;
            return (uint)localPlayer < seatCount ? ((byte*)&bytes)[localPlayer] : (byte?)null;
        }
    }
}
