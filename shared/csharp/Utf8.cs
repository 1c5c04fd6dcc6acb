// Texts on their way to the library and back.

using System;
using System.Text;

namespace Tickseal
{
    /// <summary>Encodes one text at a time into an array that it keeps, so that a frame makes no garbage.</summary>
    internal sealed class Utf8
    {
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        private byte[] buffer = new byte[128];

        /// <summary>The text and a zero byte, or null for null. The next call overwrites it.</summary>
        public byte[]? Encode(string? text)
        {
            if (text == null)
            {
                return null;
            }
            if (text.Contains('\0', StringComparison.Ordinal))
            {
                throw new TicksealException(ErrorCode.BadText, "a text cannot hold a zero character");
            }
            try
            {
                Arrays.Reserve(ref buffer, Strict.GetByteCount(text) + 1);
                buffer[Strict.GetBytes(text, buffer)] = 0;
                return buffer;
            }
            catch (EncoderFallbackException)
            {
                throw new TicksealException(ErrorCode.BadText, "a text holds half of a surrogate pair");
            }
        }

        public static unsafe ReadOnlySpan<byte> Bytes(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
            {
                length++;
            }
            return new ReadOnlySpan<byte>(text, length);
        }

        public static unsafe string Decode(byte* text) => Encoding.UTF8.GetString(Bytes(text));
    }
}
