// The matrix H of a modified rotation, as rotmg writes it and rotm reads it.
#pragma once

#include "gpu/hardware.cuh"

// The flag says which entries are not stored.
enum ModifiedFlag {
    IDENTITY = -2,
    ALL_STORED = -1,
    UNIT_DIAGONAL = 0,
    UNIT_CORNERS = 1, // h12 is 1, and h21 is -1
};

template <class Real>
struct ModifiedRotation {
    Real flag, h11, h21, h12, h22;

    HOST_DEVICE bool stores_diagonal() const
    {
        return flag != IDENTITY && flag != UNIT_DIAGONAL;
    }

    HOST_DEVICE bool stores_corners() const
    {
        return flag != IDENTITY && flag <= UNIT_DIAGONAL;
    }
};
