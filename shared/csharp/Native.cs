// The functions of tickseal.h. Each takes only numbers and pointers, so an ahead-of-time compiler needs no marshalling code.

using System.Runtime.InteropServices;

namespace Tickseal
{
    internal static unsafe class Native
    {
        private const string Library = "tickseal_native";

        [StructLayout(LayoutKind.Sequential)]
        internal struct Option
        {
            public byte* Name;
            public byte* Value;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct ChangeRecord
        {
            public ChangeKind Kind;
            public EventStatus Status;
            public int Node;
            public int Seat;
            public ulong Entity;
            public ulong Target;
            public ulong Key;
            public ulong Tick;
            public ulong LastTick;
            public double OffsetSeconds;
            public float Volume;
            public byte IsFirst;
            public byte IsLooping;
            public byte* Name;
            public byte* Text;
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern byte* tickseal_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern byte tickseal_wait_for_threads(uint milliseconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_game_open(byte* folder, ulong* game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_game_close(ulong game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_game_verify_replay(ulong game, byte* bytes, nuint length, TickChecksum* last);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_open(ulong game, Option* options, nuint count, ulong* client);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_close(ulong client);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_set_input(ulong client, uint localPlayer, byte* field, double number);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_set_input_json(ulong client, uint localPlayer, byte* field, byte* json);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_send(ulong client, uint localPlayer, byte* name, byte* json);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_advance(ulong client, double seconds);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_changes(ulong client, ChangeRecord** changes, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_status(ulong client, Status* status);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_code(ulong client, byte** code);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_resume_secret(ulong client, byte** secret);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_outcome_json(ulong client, byte** json);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_take_checksums(ulong client, TickChecksum** checksums, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_copy_poses(ulong client, int* nodes, NodePose* poses, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_node_entity(ulong client, int node, ulong* entity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_player_entity(ulong client, WorldKind world, byte seat, ulong* entity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_entities_with(ulong client, WorldKind world, byte* behavior, ulong** entities, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_state_number(ulong client, WorldKind world, ulong entity, byte* behavior, byte* field, double* number);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_state_json(ulong client, WorldKind world, ulong entity, byte* behavior, byte** json);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_entity_json(ulong client, ulong entity, byte** json);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ErrorCode tickseal_client_peek(ulong client, ulong secret, long* value);
    }
}
