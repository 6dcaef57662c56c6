// The ways to run a kernel's threads, from the most general to the fastest.
//
// Each is one function, with the kernel inlined: gcc optimises every level of inlining again, which slows the build.
#include "spans.cuh"

#define __TENON_WAY_WITH(attributes) \
  template <class... Parameters>     \
  attributes __attribute__((noinline, flatten)) static void run(Parameters... arguments)
#define __TENON_WAY __TENON_WAY_WITH(__TENON_UNCHECKED)

// Each thread has a stack, and goes on from block to block as the same thread of each.
#define __TENON_EACH_BLOCK                      \
  __tenon_become(__tenon_this_thread);          \
  for (;;) {                                    \
    kernel(arguments...);                       \
    __tenon_thread *self = __tenon_this_thread; \
    self->warp->live &= ~(1u << self->lane);    \
    __tenon_suspend(self);                      \
  }

template <auto kernel>
struct __tenon_on_stacks {
  __TENON_WAY { __TENON_EACH_BLOCK }
};

// The same, for the kernels of a module that need the calls of hooks.cuh.
template <auto kernel>
struct __tenon_with_hooks {
  __TENON_WAY_WITH() { __TENON_EACH_BLOCK }
};

// The first threads of a row of block x. It is right for any values, and hides the index so as not to be vectorised.
#define __TENON_ONE_BY_ONE(x_of_block, count)           \
  blockIdx.x = x_of_block;                              \
  for (unsigned thread = 0; thread < count; thread++) { \
    __asm__("" : "+r"(thread));                         \
    threadIdx = {thread, y, z};                         \
    kernel(arguments...);                               \
  }
#define __TENON_EACH_ROW(size) for (unsigned y = 0, z = 0; z < size.z; ++y == size.y ? (y = 0, z++) : 0)

// A row of a block is a loop. The compiler vectorises it once it can see that 32-bit indices do not wrap.
template <auto kernel>
struct __tenon_by_blocks {
  __TENON_WAY {
    constexpr unsigned most_threads = 1024, blocks_without_wrap = (1u << 31) / most_threads;
    __tenon_block *block = __tenon_this_block;
    do {
      const __tenon_xyz size = block->size, first = block->index;
      const unsigned end = first.x + block->count;
      blockIdx.y = first.y, blockIdx.z = first.z;
      unsigned x = first.x;
      for (; x < end && x < blocks_without_wrap; x++) {
        // gcc learns the ranges in time only from arithmetic, not from a branch, and only from stores inside the loop.
        unsigned hidden_x = x, hidden_last = size.x - 1;
        __asm__ __volatile__("" : "+r"(hidden_x), "+r"(hidden_last));
        const int width = hidden_last % most_threads + 1;
        __TENON_EACH_ROW(size) {
          for (int thread = 0; thread < width; thread++) {
            blockIdx.x = hidden_x % blocks_without_wrap;
            blockDim.x = width;
            __tenon_probing = __tenon_in_span = false;
            threadIdx = {unsigned(thread), y, z};
            kernel(arguments...);
          }
        }
      }
      for (; x < end; x++) {
        __TENON_EACH_ROW(size) { __TENON_ONE_BY_ONE(x, size.x) }
      }
    } while (block->claim(block));
  }
};

#define __TENON_ALONG_ROW(begin, end)                                    \
  if (begin < least_index || end > index_limit) __builtin_unreachable(); \
  for (int counter = begin + shift; counter < end + shift; counter++) {  \
    threadIdx = {unsigned(counter - shift), y, z};                       \
    kernel(arguments...);                                                \
  }

// The kernel sees only the global index, so a row of all the claimed blocks is one loop, as if over a very wide block
// 0. That loop knows that its indices lie between two limits, which settles guards such as `i > 0`; any others go one
// by one.
// gcc splits a loop only at a comparison of its own counter, so the counter is the kernel's: the index plus `shift`.
// A kernel with a probe has a faster loop for a span of the row: see compile/spans.h.
template <auto kernel, int shift = 0, bool may_take_rounds = false, bool has_probe = false>
struct __tenon_by_rows {
  __TENON_WAY {
    constexpr int least_index = 4, aligned_index = 16, index_limit = 0x7fff0000;
    // An operator of a class could change the object, and so carry something from one round to the next.
    constexpr bool in_rounds = may_take_rounds && !(__is_class(Parameters) || ...);
    __tenon_block *block = __tenon_this_block;
    do {
      const __tenon_xyz size = block->size, first = block->index;
      const unsigned threads = block->count * size.x;
      // Where only one row pays for it, a wider margin keeps vectors aligned.
      const unsigned margin = size.y * block->grid.y == 1 ? aligned_index : least_index;
      const unsigned long stride = (unsigned long)size.x * block->grid.x, origin = (unsigned long)size.x * first.x;
      blockIdx.y = first.y, blockIdx.z = first.z;
      __tenon_in_rounds = in_rounds;
      if (has_probe) __tenon_probing = __tenon_in_span = false;
      __TENON_EACH_ROW(size) {
        unsigned long start = origin;
        do {
          unsigned slow = start >= margin ? 0 : margin - start;
          if (slow > threads || start + threads > index_limit) slow = threads;
          __tenon_skipped = start - origin;
          __TENON_ONE_BY_ONE(first.x, slow)
          if (slow == threads) continue;

          const int begin = start + slow, end = start + threads;
          blockIdx.x = 0;
          __tenon_skipped = 0;
          if constexpr (has_probe) {
            __tenon_span_begin = begin, __tenon_span_end = end;
            threadIdx = {0, y, z};
            __tenon_probing = true;
            kernel(arguments...);
            __tenon_probing = false;
            const bool has_span = __tenon_span_begin < __tenon_span_end;
            const int span_begin = has_span ? __tenon_span_begin : end, span_end = has_span ? __tenon_span_end : end;
            // One copy of the ordinary loop serves both sides of the span.
            for (int from = begin, to = span_begin;; from = span_end, to = end) {
              __asm__("" : "+r"(from), "+r"(to));
              __TENON_ALONG_ROW(from, to)
              if (to == end) break;
              __tenon_in_span = true;
              __TENON_ALONG_ROW(span_begin, span_end)
              __tenon_in_span = false;
            }
          } else {
            __TENON_ALONG_ROW(begin, end)
          }
        } while (in_rounds && (start += stride) <= __tenon_loop_bound);
      }
    } while (block->claim(block));
  }
};

// Each step of a grid-stride loop is a row.
template <auto kernel>
using __tenon_by_rounds = __tenon_by_rows<kernel, 0, true>;

template <auto kernel>
using __tenon_by_rows_from_one = __tenon_by_rows<kernel, 1>;

template <auto kernel>
using __tenon_by_spans = __tenon_by_rows<kernel, 0, false, true>;

// The kernel's indices are global ones if its blocks are as wide as it says.
template <auto kernel, unsigned long width, class Way>
struct __tenon_if_tiled {
  template <class... Parameters>
  __TENON_UNCHECKED static void run(Parameters... arguments) {
    if (__tenon_this_block->size.x == width) return Way::template run<Parameters...>(arguments...);
    __tenon_by_blocks<kernel>::template run<Parameters...>(arguments...);
  }
};
