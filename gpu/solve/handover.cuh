// How a block hands an unknown to other blocks: through a word that shows by itself that it has
// arrived, since a flag would need a fence and a second trip to memory.
#pragma once

#include "gpu/element.cuh"

// An element as the words that one access each moves whole.
template <class T>
struct Words {
    using Word = std::conditional_t<sizeof(T) == sizeof(uint32_t), uint32_t, uint64_t>;
    static constexpr int size = sizeof(T) == 2 * sizeof(uint64_t) ? 2 : 1;
    Word word[size];

    DEVICE static Words of(T value)
    {
        Words words;
        std::memcpy(&words, &value, sizeof value);
        return words;
    }

    DEVICE T value() const
    {
        T result;
        std::memcpy(&result, this, sizeof result);
        return result;
    }
};

// An empty word is zero, and a full one holds inverted bits. The one pattern that would give zero
// is a NaN, and travels as another. Unlike a reduction's mailbox, a slot can be looked at long
// before the words are needed, so that the thread does not wait for that load.
template <class T>
struct Handover {
    using Word = typename Words<T>::Word;
    volatile Word word[Words<T>::size];

    DEVICE void post(T value)
    {
        const Words<T> words = Words<T>::of(value);
#pragma unroll
        for (int i = 0; i < Words<T>::size; i++)
            word[i] = words.word[i] == ~Word{} ? 1 : ~words.word[i];
    }

    DEVICE Words<T> look() const
    {
        Words<T> seen;
#pragma unroll
        for (int i = 0; i < Words<T>::size; i++)
            seen.word[i] = word[i];
        return seen;
    }

    DEVICE void empty()
    {
#pragma unroll
        for (int i = 0; i < Words<T>::size; i++)
            word[i] = 0;
    }

    DEVICE static bool is_full(const Words<T> &seen)
    {
        return seen.word[0] != 0 && seen.word[Words<T>::size - 1] != 0;
    }

    DEVICE static T content(Words<T> seen)
    {
#pragma unroll
        for (Word &bits : seen.word)
            bits = ~bits;
        return seen.value();
    }
};
