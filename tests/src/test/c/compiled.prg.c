/* A benchmark of ordinary integer code, without end: a sieve, a sort, a CRC, a recursive search, strings and copies. */

static char composite[2048];
static short numbers[128];
static long block[2][256];
static char text[2][64];
static short column_of[8];
volatile long checksum;

static short sieve(void)
{
    short primes = 0;
    for (short i = 0; i < 2048; i++) composite[i] = 0;
    for (short i = 2; i < 2048; i++) {
        if (composite[i]) continue;
        primes++;
        for (short k = i + i; k < 2048; k += i) composite[k] = 1;
    }
    return primes;
}

static short sort(unsigned short seed)
{
    for (short i = 0; i < 128; i++) {
        seed = seed * 25173 + 13849;
        short value = seed, j = i;
        for (; j > 0 && numbers[j - 1] > value; j--) numbers[j] = numbers[j - 1];
        numbers[j] = value;
    }
    return numbers[64];
}

static unsigned short crc(const unsigned char *bytes, short length)
{
    unsigned short sum = 0xFFFF;
    while (length--) {
        sum ^= *bytes++ << 8;
        for (short bit = 0; bit < 8; bit++) sum = sum & 0x8000 ? sum << 1 ^ 0x1021 : sum << 1;
    }
    return sum;
}

static short is_safe(short row, short column)
{
    for (short r = 0; r < row; r++) {
        short gap = column_of[r] - column;
        if (gap == 0 || gap == row - r || gap == r - row) return 0;
    }
    return 1;
}

static short queens(short row)
{
    if (row == 6) return 1;
    short solutions = 0;
    for (short column = 0; column < 6; column++) {
        if (is_safe(row, column)) {
            column_of[row] = column;
            solutions += queens(row + 1);
        }
    }
    return solutions;
}

static long copy(short round)
{
    for (short i = 0; i < 63; i++) text[0][i] = 'A' + ((i + round) & 15);
    for (char *from = text[0], *to = text[1]; (*to++ = *from++);) {}
    for (short i = 0; i < 256; i++) block[round & 1][i] = block[~round & 1][i] + round;
    return block[0][7] + text[1][9];
}

int main(void)
{
    for (short round = 0;; round++) {
        checksum += sieve() + sort(round) + crc((unsigned char *)numbers, sizeof numbers) + queens(0);
        for (short i = 0; i < 8; i++) checksum += copy(round + i);
    }
}
