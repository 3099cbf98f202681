// Substitution in shared memory, for many right sides. A thread takes a whole column of B, and so
// needs no barrier. It keeps a band of its rows in registers.
#pragma once

#include "divider.cuh"
#include "slots.cuh"

template <class T>
class SlotColumn
{
  public:
    int col;
    bool has_work;

    DEVICE explicit SlotColumn(const Slots<T> &of_block)
        : slots(of_block), n(slots.layout.n), slot(int(threadIdx.x))
    {
        col = SmallDivisor(slots.layout.columns).split(slot);
        has_work = slot < slots.count && col < slots.occupant(slot).columns;
        b = slots.b(slot) + col * slots.layout.step;
    }

    // Sets each element to value(element, row).
    template <class Value>
    DEVICE void set(Value value) const
    {
#pragma unroll 4
        for (int row = 0; row < n; row++)
            b[row] = value(b[row], row);
    }

    DEVICE int stored_row(int row, bool reorders) const
    {
        return reorders ? slots.order(slot)[row] : row;
    }

    // An upper triangle is gone through from its end. Rows beyond the edge repeat the last.
    template <bool is_lower>
    DEVICE void solve(bool has_unit_diagonal, bool reorders_a) const
    {
        constexpr int direction = is_lower ? 1 : -1;
        const int start = is_lower ? 0 : n - 1;
#pragma unroll 1
        for (int first = 0; first < n; first += band) {
            Band own;
#pragma unroll
            for (int i = 0; i < band; i++) {
                own.rows[i] = start + direction * smaller(first + i, n - 1);
                own.lines[i] =
                    slots.a(slot) + stored_row(own.rows[i], reorders_a) * slots.layout.step;
                own.x[i] = b[own.rows[i]];
            }
#pragma unroll 1
            for (int done = 0; done < first; done += terms_at_once) {
#pragma unroll
                for (int turn = done; turn < done + terms_at_once; turn++)
                    own.subtract(0, start + direction * turn, b[start + direction * turn]);
            }
            own.solve(has_unit_diagonal);
#pragma unroll
            for (int i = 0; i < band; i++)
                if (first + i < n) b[own.rows[i]] = own.x[i];
        }
    }

  private:
    static constexpr int band = 8, terms_at_once = sizeof(T) == 16 ? 2 : 4;

    struct Band {
        int rows[band];
        const T *lines[band]; // of A
        T x[band];

        DEVICE void subtract(int first, int k, T known)
        {
#pragma unroll
            for (int i = 0; i < band; i++)
                if (i >= first) subtract_product(x[i], lines[i][k], known);
        }

        // The reciprocals are found side by side, since no other warp may be there to hide a wait.
        DEVICE void solve(bool has_unit_diagonal)
        {
            T factors[band] = {};
            bool is_ordinary = true;
            if (!has_unit_diagonal) {
#pragma unroll
                for (int k = 0; k < band; k++) {
                    factors[k] = ordinary_reciprocal(lines[k][rows[k]]);
                    is_ordinary &= has_safe_reciprocal(lines[k][rows[k]]);
                }
            }
            if (is_ordinary)
                substitute([&](int k) { return has_unit_diagonal ? x[k] : x[k] * factors[k]; });
            else
                substitute([&](int k) { return divide_carefully(x[k], lines[k][rows[k]]); });
        }

        template <class Quotient>
        DEVICE void substitute(Quotient quotient)
        {
#pragma unroll
            for (int k = 0; k < band; k++) {
                x[k] = quotient(k);
                subtract(k + 1, rows[k], x[k]);
            }
        }
    };

    RARE_DEVICE T divide_carefully(T dividend, T divisor)
    {
        return Divider<T>(divisor)(dividend);
    }

    const Slots<T> &slots;
    int n, slot;
    T *b;
};
