/* Picks lanes of two vectors by constant index, counting on from `a` into `b`. */
#ifndef NF_SOLVE_SHUFFLE_H
#define NF_SOLVE_SHUFFLE_H

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

#endif
