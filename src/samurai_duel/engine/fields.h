/* A state's fields as one block of memory: from `deck` to the end of its struct. */
#ifndef SAMURAI_DUEL_FIELDS_H
#define SAMURAI_DUEL_FIELDS_H

#include <string.h>
#include "native.h"

/* For a size that it knows, GCC copies with `rep movs`, which is slow to start. */
static inline size_t sd_unknown(size_t size) {
#if defined(__GNUC__) && defined(__x86_64__)
    __asm__("" : "+r"(size));
#endif
    return size;
}

#define sd_field_bytes(state) (sizeof *(state) - (size_t)((char *)(state)->deck - (char *)(state)))
#define sd_fields(state) ((char *)((state) + 1) - sd_field_bytes(state))
#define sd_row(state, rows, row) ((rows).data + (row) * sd_field_bytes(state))

#define sd_row_words(state) ((int)(sd_field_bytes(state) / sizeof(sd_word)))
#define sd_zero_fields(state) memset(sd_fields(state), 0, sd_unknown(sd_field_bytes(state)))
#define sd_copy_fields(state, other) \
    memcpy(sd_fields(state), sd_fields(other), sd_unknown(sd_field_bytes(state)))
#define sd_store_fields(state, rows, row) \
    memcpy(sd_row(state, rows, row), sd_fields(state), sd_unknown(sd_field_bytes(state)))
#define sd_load_fields(state, rows, row) \
    memcpy(sd_fields(state), sd_row(state, rows, row), sd_unknown(sd_field_bytes(state)))
#define sd_digest_fields(state) sd_digest(sd_fields(state), sd_row_words(state))

static inline sd_word sd_digest(const char *bytes, int words) {
    sd_word digest = 0, word;
    for (int index = 0; index < words; index++) {
        memcpy(&word, bytes + index * sizeof word, sizeof word);
        digest += sd_random_word(word, index);
    }
    return digest;
}

#endif
