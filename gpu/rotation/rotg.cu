// rotg, computed in double precision. Each number is divided by the largest before it is squared,
// so no square overflows, and one that underflows does not count.
#include "construct.cuh"
#include "gpu/element.cuh"
#include "gpu/generated/rotg.h"

namespace
{

// r has the sign of the larger of a and b. z encodes c and s, and replaces b.
HOST_DEVICE void make_rotation(double &a, double &b, double &c, double &s)
{
    if (b == 0) {
        c = 1;
        s = b = 0;
        return;
    }
    const bool a_leads = fabs(a) > fabs(b);
    const double lead = a_leads ? a : b, x = a / lead, y = b / lead, norm = sqrt(x * x + y * y);
    c = a == 0 ? 0 : x / norm;
    s = y / norm;
    a = lead * norm;
    b = a_leads ? s : c == 0 ? 1 : 1 / c;
}

HOST_DEVICE double larger_part(Complex<double> value)
{
    return fmax(fabs(value.re), fabs(value.im));
}

HOST_DEVICE Complex<double> divided(Complex<double> value, double divisor)
{
    return {value.re / divisor, value.im / divisor};
}

HOST_DEVICE double squared_modulus(Complex<double> value)
{
    return value.re * value.re + value.im * value.im;
}

// r has the phase of a, and is real if a is zero. b stays as it is.
HOST_DEVICE void make_rotation(Complex<double> &a, const Complex<double> &b, double &c,
                               Complex<double> &s)
{
    if (equals(b, 0)) {
        c = 1;
        s = {};
        return;
    }
    const double scale = fmax(larger_part(a), larger_part(b));
    Complex<double> phase = {1, 0};
    double x = 0; // |a| / scale
    if (!equals(a, 0)) {
        // a has a scale of its own, since its phase counts however small it is.
        const Complex<double> scaled = divided(a, larger_part(a));
        const double modulus = sqrt(squared_modulus(scaled));
        phase = divided(scaled, modulus);
        x = modulus * (larger_part(a) / scale);
    }
    const Complex<double> y = divided(b, scale);
    const double norm = sqrt(x * x + squared_modulus(y));
    c = x / norm;
    s = divided(phase * conjugate_if(true, y), norm);
    a = {phase.re * norm * scale, phase.im * norm * scale};
}

// A number in host memory may be aligned only as its parts are.
template <class T>
struct Values {
    static constexpr int parts = is_complex<T> ? 2 : 1;
    RealOf<T> *data;

    explicit Values(const gpu_result &values) : data(static_cast<RealOf<T> *>(values.data)) {}

    HOST_DEVICE DoubleOf<T> get(int64_t item) const
    {
        return make_element<DoubleOf<T>>(data[item * parts], data[item * parts + parts - 1]);
    }

    HOST_DEVICE void set(int64_t item, DoubleOf<T> value) const
    {
        const T rounded = convert<T>(value);
        std::memcpy(data + item * parts, &rounded, sizeof rounded);
    }
};

template <class T>
struct Rotg {
    Values<T> a, b;
    Values<RealOf<T>> c;
    Values<T> s;

    HOST_DEVICE void construct(int64_t item) const
    {
        DoubleOf<T> first = a.get(item), second = b.get(item), sine;
        double cosine;
        make_rotation(first, second, cosine, sine);
        a.set(item, first);
        if (!is_complex<T>) b.set(item, second);
        c.set(item, cosine);
        s.set(item, sine);
    }
};

} // namespace

gpu_error gpu_rotg(gpu_queue *queue, const gpu_rotg_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        const Rotg<T> rotg{Values<T>(args->a), Values<T>(args->b), Values<RealOf<T>>(args->c),
                           Values<T>(args->s)};
        return run_construction(*queue, args->a.on_host, args->batch_count, rotg);
    });
}
