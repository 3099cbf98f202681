/* The kinds of atomic access that the check for races tells apart. */
#pragma once

/* A plain read may look at a lock or a maximum while atomics change it, but not at a sum. */
enum emu_atomic_kind { EMU_ACCUMULATES, EMU_COMPARES, EMU_REPLACES };
