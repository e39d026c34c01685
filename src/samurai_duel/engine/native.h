/* What Python has no fast spelling for. native.py holds the same functions for uncompiled runs. */
#ifndef SAMURAI_DUEL_NATIVE_H
#define SAMURAI_DUEL_NATIVE_H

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

#define sd_allocate(owner, name, length) ((void)(name))

static inline int sd_first_index_or_any(sd_word cards) { return sd_first_index(cards | 1ULL << 63); }

static inline sd_word sd_first(sd_word cards) { return cards & (0 - cards); }

/* No branch on the data: a loop over the cards would be mispredicted at nearly every draw. */
static inline sd_word sd_nth(sd_word cards, int n) {
    const sd_word ones = 0x0101010101010101ULL, tops = ones << 7;
    int at = 0;
    for (int width = cards >> 16 ? 32 : 8; width >= 8; width >>= 1) {
        int below = sd_count((cards >> at) & ((1ULL << width) - 1));
        int beyond = -(n >= below);
        n -= below & beyond;
        at += width & beyond;
    }
    /* Spread the last eight bits over bytes, sum them up, and count the sums that are at most n. */
    sd_word spread = ((((cards >> at) & 0xFF) * ones & 0x8040201008040201ULL) + ~tops) & tops;
    sd_word sums = (spread >> 7) * ones;
    return 1ULL << (at + sd_count((((sd_word)n * ones | tops) - sums) & tops));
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
