// Kernels that give back the arguments they got.
#include <stdint.h>

enum class Colour : unsigned char { red, green, blue };
enum Sign { minus = -1, plus = 1 };
typedef double Real;

template <class T>
__global__ void echo(T value, T *out) {
  *out = value;
}

struct Mixed {
  char tag;
  double weight;
  short counts[3];
};

extern "C" __global__ void mixed(char first, Mixed whole, short third, const Real fourth, bool fifth, float4 sixth,
                                 double *__restrict__ out) {
  out[0] = first + whole.tag + whole.weight + whole.counts[2] + third + fourth + fifth + sixth.w;
}

#define NINE_INTS(p) int p##1, int p##2, int p##3, int p##4, int p##5, int p##6, int p##7, int p##8, int p##9
#define NINE_VALUES(p) p##1, p##2, p##3, p##4, p##5, p##6, p##7, p##8, p##9

__global__ void many(NINE_INTS(a), NINE_INTS(b), NINE_INTS(c), NINE_INTS(d), NINE_INTS(e), NINE_INTS(f), NINE_INTS(g),
                     int *out) {
  const int values[] = {NINE_VALUES(a), NINE_VALUES(b), NINE_VALUES(c), NINE_VALUES(d),
                        NINE_VALUES(e), NINE_VALUES(f), NINE_VALUES(g)};
  for (int value : values) *out++ = value;
}

struct Opaque;

template <class T>
__global__ void takes(T) {}
