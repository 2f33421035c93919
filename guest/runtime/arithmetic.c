/* The 32-bit multiply and divide that GCC calls for. Debian's libgcc has them only as 68020 code. */
#include <stdint.h>

typedef struct {
    uint32_t quotient, remainder;
} Division;

static uint32_t mulu(uint16_t a, uint16_t b)
{
    uint32_t product = a;
    __asm__("mulu.w %1,%0" : "+d"(product) : "d"(b) : "cc");
    return product;
}

/* The quotient must fit in a word. A divisor of 0 takes the CPU's own exception. */
static Division divu(uint32_t dividend, uint16_t divisor)
{
    __asm__("divu.w %1,%0" : "+d"(dividend) : "d"(divisor) : "cc");
    return (Division){dividend & 0xffff, dividend >> 16};
}

static Division divide(uint32_t dividend, uint32_t divisor)
{
    if (divisor <= UINT16_MAX) {
        Division high = divu(dividend >> 16, divisor);
        Division low = divu(high.remainder << 16 | (dividend & 0xffff), divisor);
        return (Division){high.quotient << 16 | low.quotient, low.remainder};
    }
    Division result = {0, dividend};
    for (int bit = 15; bit >= 0; bit--) {
        if (result.remainder >> bit >= divisor) {
            result.remainder -= divisor << bit;
            result.quotient |= 1u << bit;
        }
    }
    return result;
}

static uint32_t magnitude(int32_t value)
{
    return value < 0 ? -(uint32_t)value : (uint32_t)value;
}

uint32_t __mulsi3(uint32_t a, uint32_t b)
{
    return mulu(a, b) + ((mulu(a >> 16, b) + mulu(a, b >> 16)) << 16);
}

uint32_t __udivsi3(uint32_t dividend, uint32_t divisor)
{
    return divide(dividend, divisor).quotient;
}

uint32_t __umodsi3(uint32_t dividend, uint32_t divisor)
{
    return divide(dividend, divisor).remainder;
}

int32_t __divsi3(int32_t dividend, int32_t divisor)
{
    uint32_t quotient = divide(magnitude(dividend), magnitude(divisor)).quotient;
    return (dividend < 0) != (divisor < 0) ? -quotient : quotient;
}

int32_t __modsi3(int32_t dividend, int32_t divisor)
{
    uint32_t remainder = divide(magnitude(dividend), magnitude(divisor)).remainder;
    return dividend < 0 ? -remainder : remainder;
}
