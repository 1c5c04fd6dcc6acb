// Copies a frame's changes out of the library, into arrays that are used again.

using System;
using System.Collections.Generic;
using System.Text;

namespace Tickseal
{
    internal sealed unsafe class FrameChanges
    {
        /// <summary>A script can make up names without end.</summary>
        private const int MaxKnownNames = 4096;

        private readonly Dictionary<int, (byte[] Bytes, string Name)> names = new Dictionary<int, (byte[], string)>();
        private Change[] changes = new Change[256];
        private byte[] texts = new byte[16384];
        private int count;

        public ReadOnlySpan<Change> All => changes.AsSpan(0, count);

        public void Read(Native.ChangeRecord* records, int recordCount)
        {
            int bytes = 0;
            for (int index = 0; index < recordCount; index++)
            {
                bytes += Utf8.Bytes(records[index].Text).Length;
            }
            Arrays.Reserve(ref texts, bytes);
            Arrays.Reserve(ref changes, recordCount);
            Memory<byte> free = texts;
            for (count = 0; count < recordCount; count++)
            {
                ReadOnlySpan<byte> text = Utf8.Bytes(records[count].Text);
                text.CopyTo(free.Span);
                changes[count] = new Change(records[count], NameOf(Utf8.Bytes(records[count].Name)), free.Slice(0, text.Length));
                free = free.Slice(text.Length);
            }
        }

        /// <summary>Makes a string only the first time that it meets a name.</summary>
        private string NameOf(ReadOnlySpan<byte> bytes)
        {
            var hasher = default(HashCode);
            foreach (byte each in bytes)
            {
                hasher.Add(each);
            }
            int hash = hasher.ToHashCode();
            if (!names.TryGetValue(hash, out var known) || !bytes.SequenceEqual(known.Bytes))
            {
                if (names.Count == MaxKnownNames)
                {
                    names.Clear();
                }
                known = names[hash] = (bytes.ToArray(), Encoding.UTF8.GetString(bytes));
            }
            return known.Name;
        }
    }
}
