/* What Python has no fast spelling for. native.py holds the same functions for uncompiled runs. */
#ifndef SAMURAI_DUEL_NATIVE_H
#define SAMURAI_DUEL_NATIVE_H

#include <string.h>

typedef unsigned long long sd_word;

#ifdef _MSC_VER
static inline int sd_count(sd_word cards) {
    cards -= (cards >> 1) & 0x5555555555555555ULL;
    cards = (cards & 0x3333333333333333ULL) + ((cards >> 2) & 0x3333333333333333ULL);
    return (int)((((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}
static inline int sd_first_index(sd_word cards) { return sd_count((cards & (0 - cards)) - 1); }
#else
static inline int sd_count(sd_word cards) { return __builtin_popcountll(cards); }
static inline int sd_first_index(sd_word cards) { return __builtin_ctzll(cards); }
#endif

static inline int sd_small_integer(PyObject *value) {
    int overflow;
    long number = PyLong_CheckExact(value) ? PyLong_AsLongAndOverflow(value, &overflow) : -1;
    return number >= 0 && number < 1 << 15 ? (int)number : -1;
}

/* Adds up one row of a table for each byte of `cards`, and writes the sum as `words` * 8 bytes.
   No byte of a sum overflows, so whole words can be added. */
#define sd_sum_rows(out, at, table, start, cards, bytes, words) \
    sd_sum_rows_of(out, at, (const sd_word *)(table).data + (start), cards, bytes, words)
static inline void sd_sum_rows_of(
    unsigned char *out, int at, const sd_word *table, sd_word cards, int bytes, int words
) {
    sd_word sum[2];
    if (bytes == 2 && words == 2) {
        const sd_word *low = table + 2 * (cards & 255), *high = table + 2 * (256 + (cards >> 8));
        sum[0] = low[0] + high[0];
        sum[1] = low[1] + high[1];
        memcpy(out + at, sum, 16);
        return;
    }
    if (bytes == 2 && words == 1) {
        sum[0] = table[cards & 255] + table[256 + (cards >> 8)];
        memcpy(out + at, sum, 8);
        return;
    }
    for (int word = 0; word < words; word++) {
        sum[0] = 0;
        for (int byte = 0; byte < bytes; byte++)
            sum[0] += table[(256 * byte + (cards >> 8 * byte & 255)) * words + word];
        memcpy(out + at + 8 * word, sum, 8);
    }
}

#define sd_allocate(owner, name, length) ((void)(name))

static inline int sd_first_index_or_any(sd_word cards) { return sd_first_index(cards | 1ULL << 63); }

static inline sd_word sd_first(sd_word cards) { return cards & (0 - cards); }

/* Skips the lowest `width` bits if the nth card lies beyond them, and says how many it skipped. */
static inline int sd_skip(sd_word *cards, int *n, int width) {
    int below = sd_count(*cards & ((1ULL << width) - 1)), beyond = -(*n >= below);
    *n -= below & beyond;
    *cards >>= width & beyond;
    return width & beyond;
}

/* No branch on the data: a loop over the cards would be mispredicted at nearly every draw. */
static inline sd_word sd_nth(sd_word cards, int n) {
    static const char set_bits[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
    };
    int at = 0;
    if (cards >> 16) {
        at += sd_skip(&cards, &n, 32);
        at += sd_skip(&cards, &n, 16);
    }
    at += sd_skip(&cards, &n, 8);
    at += sd_skip(&cards, &n, 4);
    return 1ULL << (at + set_bits[cards & 15][n & 3]);
}

static inline sd_word sd_random_word(sd_word key, sd_word index) {
    sd_word word = key + (index + 1) * 0x9E3779B97F4A7C15ULL;
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9ULL;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBULL;
    return word ^ (word >> 31);
}

static inline int sd_random_below(sd_word key, sd_word index, int bound) {
    return (int)(((sd_random_word(key, index) >> 16) * (sd_word)bound) >> 48);
}

static inline double sd_random_share(sd_word key, sd_word index) {
    return (double)(sd_random_word(key, index) >> 34) / 1073741824.0;
}

#endif
