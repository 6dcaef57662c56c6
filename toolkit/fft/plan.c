/* cuFFT's plans, which programs know by their numbers. On the CPU none needs a work area. */
#include <cufft.h>
#include <pthread.h>

#include "toolkit/common/library.h"
#include "toolkit/fft/transform.h"

static tn_library tn_fft;
#define TN_THIS_LIBRARY tn_fft
#define TN_HANDLE_OF(handle) ((tn_handle *)find(handle))

typedef struct {
  tn_handle base;
  tn_fft_transform transform; /* of rank 0 until the plan is made */
  tenon_device *device;       /* once the plan has been executed */
} plan_record;

/* ---- Numbers. A plan's is its place in the list, from 1. ---- */

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static plan_record **plans;
static int capacity;

static plan_record *find(cufftHandle number) {
  pthread_mutex_lock(&lock);
  plan_record *plan = number > 0 && number <= capacity ? plans[number - 1] : NULL;
  pthread_mutex_unlock(&lock);
  return plan;
}

/* 0 without memory. */
static cufftHandle enter(plan_record *plan) {
  pthread_mutex_lock(&lock);
  int place = 0;
  while (place < capacity && plans[place]) place++;
  plan_record **grown = place < capacity ? plans : realloc((void *)plans, (size_t)(place + 1) * sizeof *plans);
  if (grown) {
    plans = grown;
    plans[place] = plan;
    capacity += place == capacity;
  }
  pthread_mutex_unlock(&lock);
  return grown ? place + 1 : 0;
}

static int destroy(cufftHandle number) {
  plan_record *plan = find(number);
  if (!plan) return CUFFT_INVALID_PLAN;
  int status = 0;
  if (!plan->base.threads) TN_CALL_NVIDIA(status, &plan->base, cufftDestroy, false, ((cufftHandle)plan->base.native));
  /* Queued transforms use FFTW's plans, on streams that the program may have destroyed. */
  if (plan->device) (void)tenon_device_sync(plan->device);
  tn_fft_release(&plan->transform);
  pthread_mutex_lock(&lock);
  plans[number - 1] = NULL;
  pthread_mutex_unlock(&lock);
  free(plan);
  return status;
}

static int create(cufftHandle *number) {
  TN_VALID(number);
  plan_record *plan = calloc(1, sizeof *plan);
  if (!plan) return CUFFT_ALLOC_FAILED;
  cufftHandle native = 0;
  int status = tn_handle_start(&tn_fft, &plan->base);
  if (!status && !plan->base.threads) TN_CALL_NVIDIA(status, &plan->base, cufftCreate, false, (&native));
  plan->base.native = (uintptr_t)native;
  if (!status && !(*number = enter(plan))) status = CUFFT_ALLOC_FAILED;
  if (status) free(plan);
  return status;
}

static int keep_if_made(const cufftHandle *number, int status) {
  if (status) destroy(*number);
  return status;
}

/* `make` is evaluated once `*number` is a plan. */
#define CREATE_AND(number, make)                           \
  __extension__({                                          \
    const int created = create(number);                    \
    created ? created : keep_if_made(number, (int)(make)); \
  })

TN_DEFINE_STREAM(cufftHandle, cufftSetStream)

/* ---- Describing a transform ---- */

typedef struct {
  int status;
  cudaDataType input, output;
} types;

typedef struct {
  int status;
  tn_fft_shape shape;
} description;

static types types_of(cufftType type) {
  switch (type) {
    case CUFFT_C2C: return (types){0, CUDA_C_32F, CUDA_C_32F};
    case CUFFT_R2C: return (types){0, CUDA_R_32F, CUDA_C_32F};
    case CUFFT_C2R: return (types){0, CUDA_C_32F, CUDA_R_32F};
    case CUFFT_Z2Z: return (types){0, CUDA_C_64F, CUDA_C_64F};
    case CUFFT_D2Z: return (types){0, CUDA_R_64F, CUDA_C_64F};
    case CUFFT_Z2D: return (types){0, CUDA_C_64F, CUDA_R_64F};
    default: return (types){.status = CUFFT_INVALID_TYPE};
  }
}

static types named_types(cudaDataType input, cudaDataType output, cudaDataType execution) {
  const cudaDataType real = tn_type_of_real_part(execution);
  const bool is_valid = real != CUDA_R_8I && tn_type_is_complex(execution) && tn_type_of_real_part(input) == real &&
                        tn_type_of_real_part(output) == real && (input != real || output != real);
  return (types){is_valid ? 0 : CUFFT_INVALID_TYPE, input, output};
}

/* An array of either ints or long longs. */
typedef struct {
  const void *items;
  size_t item_bytes;
} sizes;

static int64_t size_at(sizes list, int index) {
  return list.item_bytes == sizeof(int) ? ((const int *)list.items)[index] : ((const long long *)list.items)[index];
}

static tn_fft_side describe_side(int rank, cudaDataType type, sizes embed, int64_t stride, int64_t distance) {
  tn_fft_side side = {type, embed.items != NULL, .stride = stride, .distance = distance};
  for (int i = 0; side.is_given && i < rank && i < TN_FFT_MOST_RANK; i++) side.embed[i] = size_at(embed, i);
  return side;
}

static int check_sizes(const tn_fft_shape *shape) {
  const double most_elements = 0x1p56;
  double count = (double)shape->batch;
  for (int i = 0; i < shape->rank; i++) {
    if (shape->n[i] < 1) return CUFFT_INVALID_SIZE;
    count *= (double)shape->n[i];
  }
  if (count < 1 || count > most_elements) return CUFFT_INVALID_SIZE;
  for (const tn_fft_side *side = shape->sides; side < shape->sides + 2; side++) {
    TN_VALID(!side->is_given || (side->stride > 0 && side->distance >= 0));
    for (int i = 1; i < shape->rank; i++) TN_VALID(!side->is_given || side->embed[i] > 0);
  }
  return 0;
}

static description describe(int rank, sizes n, tn_fft_side input, tn_fft_side output, int type_status, int64_t batch) {
  description result = {type_status, {rank, .batch = batch, .sides = {input, output}}};
  if (!result.status && (rank < 1 || rank > TN_FFT_MOST_RANK)) result.status = CUFFT_INVALID_SIZE;
  if (!result.status && !n.items) result.status = CUFFT_INVALID_VALUE;
  for (int i = 0; !result.status && i < rank; i++) result.shape.n[i] = size_at(n, i);
  if (!result.status) result.status = check_sizes(&result.shape);
  return result;
}

#define SIZES(list) ((sizes){list, sizeof *(list)})
#define DESCRIBE(rank, n, inembed, istride, idist, onembed, ostride, odist, both, batch)      \
  describe(rank, SIZES(n), describe_side(rank, (both).input, SIZES(inembed), istride, idist), \
           describe_side(rank, (both).output, SIZES(onembed), ostride, odist), (both).status, batch)

static description describe_basic(int rank, const int *n, cufftType type, int batch) {
  const types both = types_of(type);
  return describe(rank, SIZES(n), (tn_fft_side){.type = both.input}, (tn_fft_side){.type = both.output}, both.status,
                  batch);
}

static int estimate(description wanted, size_t *work_bytes) {
  return wanted.status ? wanted.status : TN_GET(work_bytes, 0);
}

static int make(cufftHandle number, description wanted, size_t *work_bytes) {
  plan_record *plan = find(number);
  if (!plan || plan->transform.shape.rank) return CUFFT_INVALID_PLAN;
  TN_CHECK(wanted.status);
  if (work_bytes) *work_bytes = 0;
  plan->transform.shape = wanted.shape;
  return 0;
}

/* ---- Executing ---- */

static int execute(const char *name, cufftHandle number, void *input, void *output, int direction) {
  plan_record *plan = find(number);
  if (!plan || !plan->transform.shape.rank) return CUFFT_INVALID_PLAN;
  const tn_fft_side *sides = plan->transform.shape.sides;
  const bool has_direction = sides[TN_FFT_INPUT].type == sides[TN_FFT_OUTPUT].type;
  const size_t alignment = 2 * tn_type_bytes(tn_type_of_real_part(sides->type));
  TN_VALID(input && output && ((uintptr_t)input | (uintptr_t)output) % alignment == 0);
  TN_VALID(!has_direction || direction == CUFFT_FORWARD || direction == CUFFT_INVERSE);

  int ordinal = 0;
  if (!plan->device && (cudaGetDevice(&ordinal) || tenon_cuda_get_device(ordinal, &plan->device)))
    return CUFFT_EXEC_FAILED;
  return tn_fft_queue(&plan->base, name, &plan->transform, has_direction && direction == CUFFT_INVERSE, input, output);
}

static int execute_as(cufftType type, const char *name, cufftHandle number, void *input, void *output, int direction) {
  const plan_record *plan = find(number);
  const types both = types_of(type);
  const tn_fft_side *sides = plan ? plan->transform.shape.sides : NULL;
  if (!sides || sides[TN_FFT_INPUT].type != both.input || sides[TN_FFT_OUTPUT].type != both.output)
    return CUFFT_INVALID_PLAN;
  return execute(name, number, input, output, direction);
}

static tn_library tn_fft = {.title = "cuFFT",
                            .files = {"libcufft.so.12", "libcufft.so.11"},
                            .version = {CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH},
                            TN_SETS_STREAM_BY(cufftSetStream),
                            .not_initialised = CUFFT_SETUP_FAILED,
                            .invalid_handle = CUFFT_INVALID_PLAN,
                            .invalid_value = CUFFT_INVALID_VALUE,
                            .no_memory = CUFFT_ALLOC_FAILED,
                            .not_supported = CUFFT_NOT_SUPPORTED,
                            .failed = CUFFT_EXEC_FAILED};

#include "generated/fft/plan.inc"
