// Strided copies that a GPU's copy engine is slow at, or refuses: a word a thread.
struct box { // tenon_strided_job
  char *dst;
  const char *src;
  size_t row_bytes, rows, planes;
  size_t dst_row_stride, dst_plane_stride, src_row_stride, src_plane_stride;
};

template <class Word, class Index>
__device__ void copy_word(const box &job, Index word, Index row_words) {
  const Index line = word / row_words;
  const size_t offset = (word - line * row_words) * sizeof(Word);
  const size_t plane = line / static_cast<Index>(job.rows);
  const size_t row = line - plane * job.rows;
  *reinterpret_cast<Word *>(job.dst + plane * job.dst_plane_stride + row * job.dst_row_stride + offset) =
      *reinterpret_cast<const Word *>(job.src + plane * job.src_plane_stride + row * job.src_row_stride + offset);
}

template <class Word>
__device__ void copy_words(const box &job) {
  const size_t row_words = job.row_bytes / sizeof(Word);
  const size_t words = row_words * job.rows * job.planes;
  const size_t step = static_cast<size_t>(gridDim.x) * blockDim.x;
  for (size_t word = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x; word < words; word += step) {
    if (words == static_cast<unsigned>(words)) { // dividing 64 bits costs several times as much
      copy_word<Word, unsigned>(job, word, row_words);
    } else {
      copy_word<Word, size_t>(job, word, row_words);
    }
  }
}

extern "C" __global__ void tenon_copy_strided(box job, size_t word_bytes) {
  switch (word_bytes) {
    case sizeof(uint4): return copy_words<uint4>(job);
    case sizeof(uint2): return copy_words<uint2>(job);
    case sizeof(unsigned): return copy_words<unsigned>(job);
    case sizeof(short): return copy_words<short>(job);
    default: return copy_words<char>(job);
  }
}
