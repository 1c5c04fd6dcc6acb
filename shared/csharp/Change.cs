// What a frame has changed.

using System;
using System.Text;

namespace Tickseal
{
    /// <summary>What a change is, and so which of its properties mean something. Skip a kind that you do not know.</summary>
    public enum ChangeKind
    {
        /// <summary>Show the Node, for an Entity of a Seat. Name is the entity's class, and Text the name of its mesh.</summary>
        NodeShown = 0,
        /// <summary>Hide the Node. Its number may come again, for another entity.</summary>
        NodeHidden = 1,
        /// <summary>Start the clip Name on the Entity, by Volume, IsLooping and OffsetSeconds. Key names this playing of it.</summary>
        SoundStarted = 2,
        /// <summary>Stop the sound with this Key, if it still plays.</summary>
        SoundStopped = 3,
        /// <summary>The event Name of a Tick has a new Status. It came from an Entity or a Seat, and Text is its payload as JSON.</summary>
        Event = 4,
        /// <summary>The client has skipped from Tick to LastTick, and the events between are not told.</summary>
        Gap = 5,
        /// <summary>Something that is worth a line in a log. Name is its kind, and Text says it in words.</summary>
        Notice = 6,
    }

    /// <summary>How sure an event is.</summary>
    public enum EventStatus
    {
        /// <summary>It happened on a predicted tick. Exactly one of the others follows.</summary>
        Predicted = 0,
        /// <summary>It is final.</summary>
        Confirmed = 1,
        /// <summary>It was predicted, and did not happen.</summary>
        Cancelled = 2,
        /// <summary>It was predicted, and this client cannot learn whether it happened.</summary>
        Unknown = 3,
    }

    /// <summary>One thing to do to the scene, the audio or the interface. The next frame overwrites its text.</summary>
    public readonly struct Change
    {
        private readonly Native.ChangeRecord record;

        internal Change(in Native.ChangeRecord record, string name, ReadOnlyMemory<byte> text)
        {
            this.record = record;
            Name = name;
            Utf8Text = text;
        }

        /// <summary>What it is.</summary>
        public ChangeKind Kind => record.Kind;
        /// <summary>How sure an event is.</summary>
        public EventStatus Status => record.Status;
        /// <summary>Whether this is the first that the game hears of an event. Start effects when it is.</summary>
        public bool IsFirst => record.IsFirst != 0;
        /// <summary>The node's number, which is small enough to index an array.</summary>
        public int Node => record.Node;
        /// <summary>The seat, if there is one.</summary>
        public byte? Seat => record.Seat < 0 ? (byte?)null : (byte)record.Seat;
        /// <summary>The entity, or 0.</summary>
        public ulong Entity => record.Entity;
        /// <summary>The one entity that an event was sent to, or 0.</summary>
        public ulong Target => record.Target;
        /// <summary>The same each time that one event, or one playing of a sound, is told.</summary>
        public ulong Key => record.Key;
        /// <summary>An event's tick, or a gap's first.</summary>
        public ulong Tick => record.Tick;
        /// <summary>A gap's last tick.</summary>
        public ulong LastTick => record.LastTick;
        /// <summary>How far into the clip to start.</summary>
        public double OffsetSeconds => record.OffsetSeconds;
        /// <summary>From 0 to 1.</summary>
        public float Volume => record.Volume;
        /// <summary>Whether the sound repeats.</summary>
        public bool IsLooping => record.IsLooping != 0;
        /// <summary>The name of the class, the clip, the event or the notice. Reading it makes no garbage.</summary>
        public string Name { get; }
        /// <summary>The text as bytes, which a JSON reader can take with no garbage.</summary>
        public ReadOnlyMemory<byte> Utf8Text { get; }
        /// <summary>The text, as a new string.</summary>
        public string Text => Encoding.UTF8.GetString(Utf8Text.Span);
    }
}
