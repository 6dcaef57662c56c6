/* cuRAND's host interface, with the order of numbers that NVIDIA's has.
 *
 * A generator is many lanes, each a subsequence, which take turns. A turn gives one number, or a pair of normal ones,
 * and the offset counts turns. Philox differs: a turn gives four numbers, the offset counts numbers, and a lane moves
 * on only once its fourth has been given. */
#include <curand.h>
#include <stdio.h>
#include <tenon/generators.h>

#include "toolkit/common/library.h"
#include "toolkit/common/matrix.h"
#include "toolkit/rand/sobol.h"

static tn_library tn_rand;
#define TN_THIS_LIBRARY tn_rand
#define TN_HANDLE_OF(handle) ((tn_handle *)(handle))

enum { FEW_LANES = 4096, PHILOX_LANES = 65536, MRG_LANES = 81920, LANES_PER_ITEM = 512, PHILOX_WIDTH = 4 };
enum { XORWOW_WORDS = 5, WORD_BITS = 32, MOST_POISSON_MEAN = 400000 };

typedef union {
  struct {
    unsigned weyl, v[XORWOW_WORDS];
  };
  struct {
    unsigned first[3], second[3];
  };
  uint64_t block; /* Philox's next */
} lane;

struct curandGenerator_st {
  tn_handle base;
  curandRngType_t type;
  curandOrdering_t ordering;
  bool is_on_host, is_seeded;
  bool is_twister;          /* for which Philox stands in */
  unsigned dimension_count; /* 0 unless it is quasirandom */
  unsigned long long seed, offset;
  unsigned long long later_offset; /* where a new seed starts: it moves on by whole turns, for Philox too */
  lane *lanes;                     /* in the device's memory, unless the generator is the host's */
};

typedef struct {
  const char *name;
  enum { BITS, UNIFORM, NORMAL, LOG_NORMAL, POISSON } distribution;
  void *output;
  size_t count;
  cudaDataType type;
  double mean, deviation;
  struct curandGenerator_st generator; /* as it was at the call */
} request;

static size_t count_lanes(const struct curandGenerator_st *generator) {
  if (generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10) return PHILOX_LANES;
  const bool has_many =
      generator->type == CURAND_RNG_PSEUDO_MRG32K3A && generator->ordering != CURAND_ORDERING_PSEUDO_LEGACY;
  return has_many ? MRG_LANES : FEW_LANES;
}

static bool is_philox(const struct curandGenerator_st *generator) {
  return generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10;
}

/* ---- One turn of a lane ---- */

typedef struct {
  curandRngType_t type;
  lane state;
  unsigned long long seed;
  unsigned number, block[PHILOX_WIDTH], used; /* Philox's */
} turn;

static inline unsigned next_bits(turn *own) {
  if (own->type == CURAND_RNG_PSEUDO_XORWOW) return tenon_xorwow_next(&own->state.weyl, own->state.v);
  if (own->type == CURAND_RNG_PSEUDO_MRG32K3A)
    return tenon_mrg_bits(tenon_mrg_next(own->state.first, own->state.second));
  if (own->used % PHILOX_WIDTH == 0) {
    const uint64_t block = own->state.block++;
    memcpy(own->block, (unsigned[]){(unsigned)block, (unsigned)(block >> WORD_BITS), own->number, 0},
           sizeof own->block);
    tenon_philox(own->block, (unsigned)own->seed, (unsigned)(own->seed >> WORD_BITS));
  }
  return own->block[own->used++ % PHILOX_WIDTH];
}

static inline double next_double(turn *own) {
  if (own->type == CURAND_RNG_PSEUDO_MRG32K3A)
    return tenon_mrg_unit(tenon_mrg_next(own->state.first, own->state.second));
  const unsigned low = next_bits(own);
  return tenon_unit_double(low, next_bits(own));
}

static inline float next_float(turn *own) {
  return own->type == CURAND_RNG_PSEUDO_MRG32K3A ? (float)next_double(own) : tenon_unit_float(next_bits(own));
}

/* A small mean's distribution is inverted by a search from 0. */
static double next_poisson(turn *own, double mean) {
  double count = -1;
  while (count < 0 && mean >= TENON_LARGE_POISSON_MEAN) {
    const double first = next_double(own);
    count = tenon_poisson_attempt(mean, first, next_double(own));
  }
  if (count >= 0) return count;
  unsigned found = 0;
  double probability = exp(-mean);
  double left = next_double(own) - probability;
  while (left > 0 && probability > 0) left -= probability *= mean / ++found;
  return found;
}

static void next_normals(turn *own, const request *wanted, double pair[2]) {
  if (wanted->type == CUDA_R_64F) {
    const double first = next_double(own);
    tenon_normal_doubles(first, next_double(own), pair);
    for (int i = 0; i < 2; i++) pair[i] = wanted->mean + wanted->deviation * pair[i];
  } else {
    float narrow[2];
    const float first = next_float(own);
    tenon_normal_floats(first, next_float(own), narrow);
    for (int i = 0; i < 2; i++) pair[i] = (float)wanted->mean + (float)wanted->deviation * narrow[i];
  }
  for (int i = 0; i < 2 && wanted->distribution == LOG_NORMAL; i++) pair[i] = exp(pair[i]);
}

static inline void take_turn(turn *own, const request *wanted, size_t width, double *numbers) {
  for (size_t i = 0; i < width; i++) {
    switch (wanted->distribution) {
      case BITS: numbers[i] = next_bits(own); break;
      case UNIFORM: numbers[i] = wanted->type == CUDA_R_64F ? next_double(own) : next_float(own); break;
      case POISSON: numbers[i] = next_poisson(own, wanted->mean); break;
      default: next_normals(own, wanted, &numbers[i++]); break;
    }
  }
}

/* ---- Routines ---- */

static size_t numbers_per_turn(const request *wanted) {
  if (is_philox(&wanted->generator)) return PHILOX_WIDTH;
  return wanted->distribution == NORMAL || wanted->distribution == LOG_NORMAL ? 2 : 1;
}

/* Of the first turn's numbers, those that an earlier call gave. */
static size_t count_given(const request *wanted) {
  return is_philox(&wanted->generator) ? wanted->generator.offset % PHILOX_WIDTH : 0;
}

static unsigned long long first_turn(const struct curandGenerator_st *generator) {
  return generator->offset / (is_philox(generator) ? PHILOX_WIDTH : 1);
}

static size_t count_turns(const request *wanted) {
  return (count_given(wanted) + wanted->count - 1) / numbers_per_turn(wanted) + 1;
}

static inline void store(const request *wanted, size_t index, double number) {
  if (wanted->type == CUDA_R_32F) ((float *)wanted->output)[index] = (float)number;
  if (wanted->type == CUDA_R_64F) ((double *)wanted->output)[index] = number;
  if (wanted->type == CUDA_R_32I) ((unsigned *)wanted->output)[index] = (unsigned)number;
}

/* An item is every turn of some lanes, counted from the one whose turn is first. */
static bool fill(const void *arguments, size_t first, size_t end) {
  const request wanted = *(const request *)arguments;
  const size_t lane_count = count_lanes(&wanted.generator);
  const size_t width = numbers_per_turn(&wanted);
  const size_t given = count_given(&wanted);
  const size_t turn_count = count_turns(&wanted);
  const size_t first_lane = first_turn(&wanted.generator) % lane_count;
  for (size_t round = 0; round < turn_count; round += lane_count) {
    for (size_t i = first * LANES_PER_ITEM; i < end * LANES_PER_ITEM && round + i < turn_count; i++) {
      const size_t number = first_lane + i < lane_count ? first_lane + i : first_lane + i - lane_count;
      turn own = {wanted.generator.type, wanted.generator.lanes[number], wanted.generator.seed,
                  .number = (unsigned)number};
      double numbers[PHILOX_WIDTH];
      take_turn(&own, &wanted, width, numbers);
      const size_t start = (round + i) * width - given; /* it wraps for those that were given */
      for (size_t j = 0; j < width; j++) {
        if (start + j < wanted.count) store(&wanted, start + j, numbers[j]);
      }
      if (start + width <= wanted.count) wanted.generator.lanes[number] = own.state;
    }
  }
  return true;
}

static bool seed(const void *arguments, size_t first, size_t end) {
  (void)first, (void)end;
  const struct curandGenerator_st *generator = &((const request *)arguments)->generator;
  const size_t lane_count = count_lanes(generator);
  const unsigned long long round_count = first_turn(generator) / lane_count;
  turn own = {generator->type, .state.block = round_count};
  lane *state = &own.state;
  if (own.type == CURAND_RNG_PSEUDO_XORWOW) {
    tenon_xorwow_seed(&state->weyl, state->v, generator->seed);
    tenon_xorwow_skip(&state->weyl, state->v, round_count);
  } else if (own.type == CURAND_RNG_PSEUDO_MRG32K3A) {
    tenon_mrg_seed(state->first, state->second, generator->seed);
    tenon_mrg_skip(state->first, state->second, TENON_MRG_STEPS, round_count);
  }
  for (size_t i = 0; i < lane_count; i++) {
    turn ahead = own;
    if (i < first_turn(generator) % lane_count) next_bits(&ahead);
    generator->lanes[i] = ahead.state;
    if (own.type == CURAND_RNG_PSEUDO_XORWOW) tenon_xorwow_skip_subsequences(state->v, 1);
    if (own.type == CURAND_RNG_PSEUDO_MRG32K3A) tenon_mrg_skip(state->first, state->second, TENON_MRG_SUBSEQUENCES, 1);
  }
  return true;
}

static bool has_64_bits(const struct curandGenerator_st *generator) {
  return generator->type >= CURAND_RNG_QUASI_SOBOL64;
}

static double quasirandom_number(const request *wanted, unsigned long long bits) {
  const bool is_wide = has_64_bits(&wanted->generator) && wanted->type == CUDA_R_64F;
  const unsigned upper = (unsigned)(bits >> WORD_BITS);
  if (wanted->distribution == BITS) return upper;
  if (wanted->distribution != UNIFORM) {
    const double normal = wanted->mean + wanted->deviation * tenon_quasi_normal(bits, is_wide);
    return wanted->distribution == NORMAL ? normal : exp(normal);
  }
  return wanted->type == CUDA_R_64F ? tenon_quasi_double(bits, is_wide) : tenon_unit_float(upper);
}

/* An item is a dimension, and has its own part of the output. The offset counts points. */
static bool fill_dimensions(const void *arguments, size_t first, size_t end) {
  const request *wanted = arguments;
  const struct curandGenerator_st *generator = &wanted->generator;
  const size_t count = wanted->count / generator->dimension_count;
  const bool is_scrambled =
      generator->type == CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 || generator->type == CURAND_RNG_QUASI_SCRAMBLED_SOBOL64;
  for (size_t dimension = first; dimension < end; dimension++) {
    unsigned long long directions[TN_SOBOL_BITS];
    tn_sobol_directions(dimension, directions);
    unsigned long long bits = is_scrambled ? tn_sobol_shift(dimension) : 0;
    for (int i = 0; i < TN_SOBOL_BITS; i++)
      bits ^= (generator->offset ^ generator->offset >> 1) >> i & 1 ? directions[i] : 0;
    for (size_t i = 0; i < count; bits ^= directions[tenon_sobol_step(generator->offset + i++, TN_SOBOL_BITS)]) {
      if (wanted->type == CUDA_R_64I) ((unsigned long long *)wanted->output)[dimension * count + i] = bits;
      if (wanted->type != CUDA_R_64I) store(wanted, dimension * count + i, quasirandom_number(wanted, bits));
    }
  }
  return true;
}

static bool list_operands(const void *arguments, tenon_operand_check *check) {
  const request *wanted = arguments;
  const size_t lane_count = wanted->generator.dimension_count ? 0 : count_lanes(&wanted->generator);
  return tn_bytes_check(check, "the generator", wanted->generator.lanes, lane_count * sizeof(lane), TN_UPDATED) &&
         tn_bytes_check(check, "the output", wanted->output, wanted->count * tn_type_bytes(wanted->type), TN_WRITTEN);
}

static int run(const request *wanted, bool (*function)(const void *, size_t, size_t), size_t item_count) {
  if (wanted->generator.is_on_host) return !function(wanted, 0, item_count);
  return tn_handle_run(&wanted->generator.base,
                       &(tenon_routine){wanted->name, function, item_count, list_operands, wanted, sizeof *wanted});
}

/* ---- Generators ---- */

static int seed_lanes(curandGenerator_t generator, const char *name) {
  if (!generator->is_seeded && !generator->dimension_count)
    TN_CHECK(run(&(request){name, .generator = *generator}, seed, 1));
  generator->is_seeded = true;
  return 0;
}

static int generate_points(curandGenerator_t generator, const request *wanted) {
  if (wanted->distribution == POISSON) {
    fputs("tenon: on the CPU, curandGeneratePoisson takes only a pseudorandom generator\n", stderr);
    return CURAND_STATUS_TYPE_ERROR;
  }
  if (wanted->count % generator->dimension_count) return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
  TN_CHECK(run(wanted, fill_dimensions, generator->dimension_count));
  generator->later_offset = generator->offset += wanted->count / generator->dimension_count;
  return 0;
}

static int generate(curandGenerator_t generator, request *wanted) {
  TN_VALID(wanted->distribution != POISSON || (wanted->mean > 0 && wanted->mean <= MOST_POISSON_MEAN));
  if (wanted->distribution == BITS && (wanted->type == CUDA_R_64I) != has_64_bits(generator))
    return CURAND_STATUS_TYPE_ERROR;
  if (wanted->count && !wanted->output) return CURAND_STATUS_LAUNCH_FAILURE;
  wanted->generator = *generator;
  if (generator->dimension_count) return generate_points(generator, wanted);
  if (!is_philox(generator) && wanted->count % numbers_per_turn(wanted)) return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
  if (!wanted->count) return 0;
  TN_CHECK(seed_lanes(generator, wanted->name));
  const size_t turn_count = count_turns(wanted);
  const size_t busy_count = turn_count < count_lanes(generator) ? turn_count : count_lanes(generator);
  TN_CHECK(run(wanted, fill, (busy_count - 1) / LANES_PER_ITEM + 1));
  generator->offset += is_philox(generator) ? wanted->count : turn_count;
  generator->later_offset += (count_given(wanted) + wanted->count) / numbers_per_turn(wanted);
  return 0;
}

static int restart(curandGenerator_t generator, unsigned long long new_seed, unsigned long long offset) {
  generator->seed = new_seed;
  generator->offset = generator->later_offset = offset;
  generator->is_seeded = false;
  return 0;
}

static int set_seed(curandGenerator_t generator, unsigned long long new_seed) {
  return generator->dimension_count ? CURAND_STATUS_TYPE_ERROR : restart(generator, new_seed, generator->later_offset);
}

static int set_offset(curandGenerator_t generator, unsigned long long offset) {
  return generator->is_twister ? CURAND_STATUS_TYPE_ERROR : restart(generator, generator->seed, offset);
}

static int set_dimensions(curandGenerator_t generator, unsigned count) {
  if (!generator->dimension_count) return CURAND_STATUS_TYPE_ERROR;
  return TN_SET(generator->dimension_count, count, count >= 1 && count <= TN_SOBOL_DIMENSIONS);
}

static int set_ordering(curandGenerator_t generator, curandOrdering_t ordering) {
  if (generator->dimension_count)
    return TN_SET(generator->ordering, ordering, ordering == CURAND_ORDERING_QUASI_DEFAULT);
  TN_VALID(ordering >= CURAND_ORDERING_PSEUDO_BEST && ordering <= CURAND_ORDERING_PSEUDO_DYNAMIC);
  TN_VALID(ordering != CURAND_ORDERING_PSEUDO_SEEDED || generator->type == CURAND_RNG_PSEUDO_XORWOW);
  TN_VALID(ordering != CURAND_ORDERING_PSEUDO_DYNAMIC || !generator->is_on_host);
  generator->ordering = ordering;
  return restart(generator, generator->seed, generator->later_offset);
}

static int start_on_cpu(curandGenerator_t generator) {
  generator->is_twister = generator->type == CURAND_RNG_PSEUDO_MTGP32 || generator->type == CURAND_RNG_PSEUDO_MT19937;
  if (generator->is_twister) generator->type = CURAND_RNG_PSEUDO_PHILOX4_32_10;
  const curandRngType_t type = generator->type;
  generator->dimension_count = type >= CURAND_RNG_QUASI_DEFAULT && type <= CURAND_RNG_QUASI_SCRAMBLED_SOBOL64;
  if (generator->dimension_count) return 0;
  if (type != CURAND_RNG_PSEUDO_XORWOW && type != CURAND_RNG_PSEUDO_MRG32K3A && !is_philox(generator))
    return CURAND_STATUS_TYPE_ERROR;
  const size_t bytes = count_lanes(generator) * sizeof(lane);
  if (!generator->is_on_host) return tn_library_status(&tn_rand, cudaMalloc((void **)&generator->lanes, bytes));
  return (generator->lanes = malloc(bytes)) ? 0 : CURAND_STATUS_ALLOCATION_FAILED;
}

static int start_on_gpu(curandGenerator_t generator) {
  curandGenerator_t native = NULL;
  int status = 0;
  if (generator->is_on_host) {
    TN_CALL_NVIDIA(status, &generator->base, curandCreateGeneratorHost, false, (&native, generator->type));
  } else {
    TN_CALL_NVIDIA(status, &generator->base, curandCreateGenerator, false, (&native, generator->type));
  }
  generator->base.native = (uintptr_t)native;
  return status;
}

static int create(curandGenerator_t *generator, curandRngType_t type, bool is_on_host) {
  if (!generator) return CURAND_STATUS_NOT_INITIALIZED;
  *generator = NULL;
  curandGenerator_t made = calloc(1, sizeof *made);
  if (!made) return CURAND_STATUS_ALLOCATION_FAILED;
  made->type = type == CURAND_RNG_PSEUDO_DEFAULT ? CURAND_RNG_PSEUDO_XORWOW : type;
  made->is_on_host = is_on_host;
  int status = tn_handle_start(&tn_rand, &made->base);
  if (!status) status = made->base.threads ? start_on_cpu(made) : start_on_gpu(made);
  if (status) free(made);
  if (!status) *generator = made;
  return status;
}

static int destroy(curandGenerator_t generator) {
  if (!generator) return CURAND_STATUS_NOT_INITIALIZED;
  int status = 0;
  if (!generator->base.threads) {
    TN_CALL_NVIDIA(status, &generator->base, curandDestroyGenerator, false,
                   ((curandGenerator_t)generator->base.native));
  } else if (generator->is_on_host) {
    free(generator->lanes);
  } else {
    cudaFree(generator->lanes);
  }
  free(generator);
  return status;
}

TN_DEFINE_STREAM(curandGenerator_t, curandSetStream)

/* ---- Tables for the Sobol sequences of kernels ---- */

/* `output` points to a pointer of any type. */
static int give_table(void *output, void *table) {
  TN_VALID(output);
  memcpy(output, (const void *)&table, sizeof table);
  return table ? 0 : CURAND_STATUS_ALLOCATION_FAILED;
}

static int get_directions(size_t word_bytes, void *output, curandDirectionVectorSet_t set) {
  const curandDirectionVectorSet_t plain =
      word_bytes == sizeof(unsigned) ? CURAND_DIRECTION_VECTORS_32_JOEKUO6 : CURAND_DIRECTION_VECTORS_64_JOEKUO6;
  TN_VALID(set == plain || set == plain + 1);
  return give_table(output, tn_sobol_table(false, word_bytes));
}

/* ---- Distributions for curand_discrete, which is Tenon's on a GPU too ---- */

static int create_distribution(double mean, curandDiscreteDistribution_t *distribution) {
  if (!distribution) return CURAND_STATUS_NOT_INITIALIZED;
  TN_VALID(mean > 0 && mean <= MOST_POISSON_MEAN);
  TN_CHECK(tn_library_status(&tn_rand, cudaMalloc((void **)distribution, sizeof mean)));
  return tn_library_status(&tn_rand, cudaMemcpy(*distribution, &mean, sizeof mean, cudaMemcpyHostToDevice));
}

static int destroy_distribution(curandDiscreteDistribution_t distribution) {
  return distribution ? tn_library_status(&tn_rand, cudaFree(distribution)) : CURAND_STATUS_NOT_INITIALIZED;
}

static tn_library tn_rand = {.title = "cuRAND",
                             .files = {"libcurand.so.10"},
                             .version = {CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH},
                             TN_SETS_STREAM_BY(curandSetStream),
                             .not_initialised = CURAND_STATUS_INITIALIZATION_FAILED,
                             .invalid_handle = CURAND_STATUS_NOT_INITIALIZED,
                             .invalid_value = CURAND_STATUS_OUT_OF_RANGE,
                             .no_memory = CURAND_STATUS_ALLOCATION_FAILED,
                             .not_supported = CURAND_STATUS_VERSION_MISMATCH,
                             .failed = CURAND_STATUS_LAUNCH_FAILURE};

#include "generated/rand/generator.inc"
