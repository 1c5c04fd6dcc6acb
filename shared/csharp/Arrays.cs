// Arrays that grow and are used again. The game gets these, and never the library's own memory, which it could keep too long.

using System;

namespace Tickseal
{
    internal static class Arrays
    {
        /// <summary>Makes room for <paramref name="length"/> items. What the array held may be lost.</summary>
        public static void Reserve<T>(ref T[] array, int length)
        {
            if (array.Length < length)
            {
                array = new T[Math.Max(length, 2 * array.Length)];
            }
        }
    }
}
