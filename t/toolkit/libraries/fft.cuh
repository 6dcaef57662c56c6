// cuFFT, against the sums that define a transform.
#include <cufftXt.h>

struct plan {
  cufftHandle handle = 0;
  ~plan() { GOOD(cufftDestroy(handle)); }
  operator cufftHandle() const { return handle; }
};

// Where a batch of three-dimensional arrays is, in elements. The leading dimensions of a lower rank are 1.
struct placement {
  int embed[3], stride, distance;
  size_t of(int batch, const int *at) const {
    return size_t(batch) * distance + size_t(stride) * ((at[0] * embed[1] + at[1]) * embed[2] + at[2]);
  }
};

template <class Visit>
static void for_each_point(const int *n, int last_count, Visit visit) {
  for (int i = 0; i < n[0] * n[1] * last_count; i++) {
    const int at[] = {i / last_count / n[1], i / last_count % n[1], i % last_count};
    visit(at);
  }
}

// A point of a signal that is not zero, with its phase at each frequency of each dimension.
struct impulse {
  value height;
  std::vector<value> phases[3];
};

static std::vector<impulse> impulses_of(const std::vector<value> &signal, const placement &place, int batch,
                                        const int *n) {
  std::vector<impulse> all;
  for_each_point(n, n[2], [&](const int *at) {
    if (signal[place.of(batch, at)] == 0.0) return;
    all.push_back({signal[place.of(batch, at)], {}});
    for (int i = 0; i < 3; i++)
      for (int k = 0; k < n[i]; k++) all.back().phases[i].push_back(std::polar(1.0, -2 * M_PI * at[i] * k / n[i]));
  });
  return all;
}

static value coefficient(const std::vector<impulse> &signal, const int *k) {
  value sum = 0;
  for (const impulse &each : signal)
    sum += each.height * each.phases[0][k[0]] * each.phases[1][k[1]] * each.phases[2][k[2]];
  return sum;
}

static cufftResult execute(cufftType type, cufftHandle handle, void *in, void *out, int direction) {
  switch (type) {
    case CUFFT_C2C: return cufftExecC2C(handle, (cufftComplex *)in, (cufftComplex *)out, direction);
    case CUFFT_Z2Z: return cufftExecZ2Z(handle, (cufftDoubleComplex *)in, (cufftDoubleComplex *)out, direction);
    case CUFFT_R2C: return cufftExecR2C(handle, (cufftReal *)in, (cufftComplex *)out);
    case CUFFT_D2Z: return cufftExecD2Z(handle, (cufftDoubleReal *)in, (cufftDoubleComplex *)out);
    case CUFFT_C2R: return cufftExecC2R(handle, (cufftComplex *)in, (cufftReal *)out);
    default: return cufftExecZ2D(handle, (cufftDoubleComplex *)in, (cufftDoubleReal *)out);
  }
}

struct transform_pair {
  cudaDataType signal, spectrum;
  cufftType forward, inverse;
};
const transform_pair TRANSFORMS[] = {{C, C, CUFFT_C2C, CUFFT_C2C},
                                     {Z, Z, CUFFT_Z2Z, CUFFT_Z2Z},
                                     {S, C, CUFFT_R2C, CUFFT_C2R},
                                     {D, Z, CUFFT_D2Z, CUFFT_Z2D}};
enum arrangement { PACKED, IN_PLACE, EMBEDDED, INTERLEAVED, PADDED };

static placement place_for(arrangement how, const int *n, int last_count, int batch) {
  if (how == INTERLEAVED) return {{n[0], n[1], last_count}, batch, 1};
  if (how == PADDED) return {{n[0], n[1] + 1, last_count + 1}, 1, n[0] * (n[1] + 1) * (last_count + 1) + 2};
  if (how != EMBEDDED) return {{n[0], n[1], last_count}, 1, n[0] * n[1] * last_count};
  return {{n[0], n[1] + 1, last_count + 2}, 2, 2 * n[0] * (n[1] + 1) * (last_count + 2) + 4};
}

// There and back. A large signal is a few impulses, so that its spectrum is cheap to sum.
static void round_trip(const transform_pair &pair, int rank, std::vector<int> sizes, arrangement how, int batch = 2) {
  int *n = sizes.data();
  const int last = n[2], kept = pair.signal == pair.spectrum ? last : last / 2 + 1, first = 3 - rank;
  const int room = how == IN_PLACE && pair.signal != pair.spectrum ? 2 * kept : last;
  placement of_signal = place_for(how, n, room, batch), of_spectrum = place_for(how, n, kept, batch);
  const int small = 512, impulse_count = 3;
  array signal(pair.signal, std::max(small, batch * of_signal.distance));
  array spectrum(pair.spectrum, std::max(small, batch * of_spectrum.distance));
  if (signal.rows > small) {
    const int gap = of_signal.distance / impulse_count - 1;
    for (int i = 0; i < signal.rows; i++) signal(i) = i % gap == gap / 2 + 1 ? signal(i) + 4.0 : 0;
    signal.upload();
  }
  int *signal_embed = how < EMBEDDED ? nullptr : of_signal.embed + first;
  int *spectrum_embed = how < EMBEDDED ? nullptr : of_spectrum.embed + first;
  plan forward, inverse;
  GOOD(cufftPlanMany(&forward.handle, rank, n + first, signal_embed, of_signal.stride, of_signal.distance,
                     spectrum_embed, of_spectrum.stride, of_spectrum.distance, pair.forward, batch));
  GOOD(cufftPlanMany(&inverse.handle, rank, n + first, spectrum_embed, of_spectrum.stride, of_spectrum.distance,
                     signal_embed, of_signal.stride, of_signal.distance, pair.inverse, batch));

  void *output = how == IN_PLACE ? signal.device : spectrum.device;
  GOOD(execute(pair.forward, forward, signal.device, output, CUFFT_FORWARD));
  if (how == IN_PLACE) {
    OK(cudaMemcpy(spectrum.device, output, batch * of_spectrum.distance * spectrum.element_bytes, cudaMemcpyDefault));
  }
  for (int b = 0; b < batch; b++) {
    const std::vector<impulse> impulses = impulses_of(signal.host, of_signal, b, n);
    EXPECT(!impulses.empty());
    for_each_point(n, kept, [&](const int *k) { spectrum.host[of_spectrum.of(b, k)] = coefficient(impulses, k); });
  }
  EXPECT(spectrum.is_as_expected() && (how == IN_PLACE || signal.is_as_expected()));

  GOOD(execute(pair.inverse, inverse, output, signal.device, CUFFT_INVERSE));
  const std::vector<value> got = signal.fetch();
  int wrong_count = 0;
  for (int b = 0; b < batch; b++) {
    for_each_point(n, last, [&](const int *at) {
      const size_t index = of_signal.of(b, at);
      wrong_count += !is_near(got[index] / double(n[0] * n[1] * last), signal.host[index], tolerance_of(pair.signal));
    });
  }
  EXPECT(wrong_count == 0);
}

static void fft_transforms_every_type_rank_and_layout() {
  for (const transform_pair &pair : TRANSFORMS)
    for (int rank = 1; rank <= 3; rank++)
      for (arrangement how : {PACKED, IN_PLACE, EMBEDDED, INTERLEAVED})
        for (int last : {5, 6}) round_trip(pair, rank, {rank > 2 ? 3 : 1, rank > 1 ? 4 : 1, last}, how);
}

// The CPU does these by passes. They have long and short rows, of which some are not aligned, blocks that are not
// full, and planes that are and are not enough for each thread.
static void fft_transforms_large_arrays() {
  for (const transform_pair &pair : TRANSFORMS) {
    const int scale = pair.signal == pair.spectrum ? 1 : 8;
    round_trip(pair, 2, {1, 128 * scale, 135}, PACKED, 1);
    round_trip(pair, 3, {10, 70 * scale, 25}, IN_PLACE, 1);
    // NVIDIA's may write in the gaps.
    round_trip(pair, 3, {3, 81 * scale, 70}, is_on_cpu() ? PADDED : IN_PLACE);
  }
}

static void fft_takes_its_sizes_slowest_first() {
  const int shapes[][3] = {{1, 1, 24}, {1, 4, 6}, {2, 3, 4}};
  for (int rank = 1; rank <= 3; rank++) {
    const int *n = shapes[rank - 1];
    plan simple;
    if (rank == 1) GOOD(cufftPlan1d(&simple.handle, n[2], CUFFT_C2C, 1));
    if (rank == 2) GOOD(cufftPlan2d(&simple.handle, n[1], n[2], CUFFT_C2C));
    if (rank == 3) GOOD(cufftPlan3d(&simple.handle, n[0], n[1], n[2], CUFFT_C2C));
    const placement place = place_for(PACKED, n, n[2], 1);
    array signal(C, place.distance), spectrum(C, place.distance + 1);
    // The second output is not aligned as the first is.
    for (int shift : {0, 1}) {
      GOOD(execute(CUFFT_C2C, simple, signal.device, spectrum.at(shift), CUFFT_FORWARD));
      for_each_point(n, n[2], [&](const int *k) {
        spectrum.host[shift + place.of(0, k)] = coefficient(impulses_of(signal.host, place, 0, n), k);
      });
      EXPECT(spectrum.is_as_expected());
    }
  }
}

// The transform of four integers is integers.
static void fft_transforms_halves() {
  plan narrow;
  long long n = 4;
  size_t bytes = 0;
  array signal(CUDA_R_16F, {1, 0, 2, 0, 3, 0, 4, 1}), spectrum(CUDA_R_16F, 8);
  GOOD(cufftCreate(&narrow.handle));
  GOOD(cufftXtMakePlanMany(narrow, 1, &n, nullptr, 1, 1, CUDA_C_16F, nullptr, 1, 1, CUDA_C_16F, 1, &bytes, CUDA_C_16F));
  GOOD(cufftXtExec(narrow, signal.device, spectrum.device, CUFFT_FORWARD));
  spectrum.host = {10, 1, -3, 2, -2, -1, -1, -2};
  EXPECT(spectrum.is_as_expected());
}

// Four transforms of n points multiply them by n squared.
static void fft_follows_its_stream_into_a_graph() {
  stream own;
  const int n = 4;
  array signal(Z, n);
  {
    plan one;
    GOOD(cufftPlan1d(&one.handle, n, CUFFT_Z2Z, 1));
    GOOD(cufftSetStream(one, own));
    const captured graph(own, [&] { GOOD(cufftExecZ2Z(one, signal, signal, CUFFT_FORWARD)); });
    EXPECT(signal.is_as_expected());
    graph.launch(own, 3);
    delay(own);
    GOOD(cufftExecZ2Z(one, signal, signal, CUFFT_FORWARD));
  }
  for (value &each : signal.host) each *= n * n;
  EXPECT(signal.is_as_expected());
}

static void fft_refuses_bad_arguments() {
  cufftHandle failed = 0;
  GIVES(CUFFT_INVALID_SIZE, cufftPlan1d(&failed, 0, CUFFT_C2C, 1));
  if (is_on_cpu()) GIVES(CUFFT_INVALID_SIZE, cufftPlan3d(&failed, 2, -1, 2, CUFFT_C2C));
  plan one;
  array signal(C, 4);
  GOOD(cufftPlan1d(&one.handle, 4, CUFFT_C2C, 1));
  if (is_on_cpu()) GIVES(CUFFT_INVALID_VALUE, cufftExecC2C(one, nullptr, signal, CUFFT_FORWARD));
  GIVES(CUFFT_INVALID_PLAN, cufftExecC2C(one + 100, signal, signal, CUFFT_FORWARD));
  EXPECT(signal.is_as_expected());
}

#define FFT_CASES                                                                                                \
  CASE(fft_transforms_every_type_rank_and_layout), CASE(fft_takes_its_sizes_slowest_first),                      \
      CASE(fft_transforms_large_arrays), CASE(fft_transforms_halves), CASE(fft_follows_its_stream_into_a_graph), \
      CASE(fft_refuses_bad_arguments)
