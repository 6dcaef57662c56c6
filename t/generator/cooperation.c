/* The grammar of statements in which threads work together.
 *
 * Each leaves shared memory ready for any other: a barrier follows the last access to what is not the thread's own. The
 * dynamic memory has 16 bytes for each thread, and holds nothing from one statement to the next. */
#include "t/generator/writer.h"

enum { ALL = TEAM | BLOCK | NO_EXITS }; /* every thread of the block gets here */

static const pattern barriers[] = {
    {CELLS, "cells[tid] $(=|+=) $u;"},
    {CELLS, "unsigned *p@ = $c ? &cells[tid] : &$V;\n*p@ += $u;\n$U ^= cells[tid];"},
    {BLOCK, "__syncthreads();\n$(body same)"},
    {BLOCK | CELLS,
     "cells[tid] = $u;\n"
     "__syncthreads();\n"
     "$U += cells[$(other-thread)];\n"
     "__syncthreads();"},
    {BLOCK | CELLS,
     "__syncthreads();\n"
     "const unsigned $(const u seen@) = cells[$(other-thread)];\n"
     "__syncthreads();\n"
     "$(body same)\n"
     "$U += seen@;"},
    {BLOCK | CELLS,
     "cells[tid] = $u;\n"
     "__syncthreads();\n"
     "for (unsigned half = 512; half > 0; half >>= 1) {\n"
     "  if (tid < half && tid + half < threads) cells[tid] += cells[tid + half];\n"
     "  __syncthreads();\n"
     "}\n"
     "$U += cells[0];\n"
     "__syncthreads();"},
    {BLOCK | CELLS,
     "cells[tid] += $u;\n"
     "for (int step = 1; step < threads; step *= 2) {\n"
     "  __syncthreads();\n"
     "  const unsigned before = tid >= step ? cells[tid - step] : 0;\n"
     "  __syncthreads();\n"
     "  cells[tid] += before;\n"
     "}\n"
     "$U ^= cells[tid];"},
    {BLOCK | CELLS,
     "cells[tid] ^= $u;\n"
     "__syncthreads();\n"
     "for (int bit = $(1|4|32); bit > 0; bit /= 2) {\n"
     "  const int partner = tid ^ bit;\n"
     "  if (partner > tid && partner < threads && cells[tid] > cells[partner]) exchange(cells[tid], cells[partner]);\n"
     "  __syncthreads();\n"
     "}\n"
     "$U += cells[tid];"},
    {BLOCK | CELLS,
     "__syncthreads();\n"
     "if ($c) atomic$(Add|Add|Max|Xor)(&cells[$(other-thread)], $u);\n"
     "__syncthreads();\n"
     "$U += cells[tid];"},
    {BLOCK, "$U += $(__syncthreads_count($c)|!__syncthreads_or($c)|!__syncthreads_and($c));"},
    /* Loops and branches that are uniform, some only by their data. */
    {BLOCK,
     "for (int $(uniform k@ 0 3) = 0; k@ < int(bits($(uniform-integer)) % 3) + 2; k@++) {\n"
     "  $(body same)\n"
     "  __syncthreads();\n"
     "}"},
    {BLOCK | CELLS,
     "__syncthreads();\n"
     "const int rounds@ = cells[0] % 4;\n"
     "__syncthreads();\n"
     "for (int $(uniform k@ 0 2) = 0; k@ < rounds@; k@++) {\n"
     "  $(body same)\n"
     "}"},
    {BLOCK,
     "int work@ = $u % 4;\n"
     "while (__syncthreads_or(work@ > 0)) {\n"
     "  $(body same)\n"
     "  $U += work@--;\n"
     "}"},
    {BLOCK | TEAM,
     "if ((tid + block * threads) / threads % 2 == $(0..1)) {\n"
     "  $(body same)\n"
     "  __syncthreads();\n"
     "}"},
    {BLOCK,
     "int round@ = 0;\n"
     "again@: {\n"
     "  $(body same)\n"
     "}\n"
     "__syncthreads();\n"
     "if (++round@ < $(2..3)) goto again@;"},
    {BLOCK | OUTERMOST,
     "if ($(uniform-test) && $(uniform-test)) {\n"
     "  $(results)\n"
     "  return;\n"
     "}"},
    {BLOCK | OUTERMOST | RETURNS,
     "if ($(tid >= threads - $(1..40) && tid > 0|tid % $(3..7) == 1|tid / 32 == 1)) {\n"
     "  $(results)\n"
     "  return;\n"
     "}\n"
     "__syncthreads();"},
    {TEAM | PARAMETERS, "$(body strided)"},
    {TEAM | PARAMETERS, "$(body strided)"},
    {ALL,
     "constexpr int size@ = $(1..200);\n"
     "__shared__ unsigned bins@[size@];\n"
     "for (int k = tid; k < size@; k += threads) bins@[k] = k;\n"
     "__syncthreads();\n"
     "atomicAdd(&bins@[$u % size@], $(1U|$u));\n"
     "__syncthreads();\n"
     "for (int k = tid; k < size@; k += threads) $U = mix($U, bins@[k]);\n"
     "__syncthreads();"},
    {ALL,
     "__shared__ double chosen@;\n"
     "if (tid == $(0|threads - 1|threads / 2)) chosen@ = $d;\n"
     "__syncthreads();\n"
     "$U += bits(chosen@);\n"
     "__syncthreads();"},
    {ALL | SMALL,
     "constexpr int width@ = $(block width), rows@ = $(block threads) / width@;\n"
     "__shared__ float tile@[rows@][width@$(| + 1)];\n"
     "const int row@ = threadIdx.z * blockDim.y + threadIdx.y;\n"
     "tile@[row@][threadIdx.x] = $f;\n"
     "__syncthreads();\n"
     "float sum@ = tile@[tid % rows@][tid / rows@];\n"
     "for (int k = 0; k < min(width@, 8); k++) sum@ += tile@[row@][k] * tile@[k % rows@][threadIdx.x];\n"
     "__syncthreads();\n"
     "$U += bits(sum@);"},
    {ALL | SMALL,
     "__shared__ int halo@[$(block threads) + 2];\n"
     "halo@[tid + 1] = $s;\n"
     "if (tid == 0) halo@[0] = $s;\n"
     "if (tid == threads - 1) halo@[tid + 2] = $s;\n"
     "__syncthreads();\n"
     "$U += halo@[tid] - 2 * halo@[tid + 1] + halo@[tid + 2];\n"
     "__syncthreads();"},
    {ALL | FULL, "$U += bits(block_reduce($($u, add{}|$f, add{}|$l, larger{}|$d, add{}), tid, threads));"},
    /* A barrier orders global memory too. */
    {BLOCK | TEAM | PARAMETERS,
     "unsigned *row@ = $(zeros unsigned threads) + block * threads;\n"
     "row@[tid] += $u;\n"
     "__syncthreads();\n"
     "$U += row@[$(other-thread)];\n"
     "__syncthreads();"},
    {BLOCK | TEAM | PARAMETERS,
     "unsigned *sum@ = $(zeros unsigned blocks) + block;\n"
     "atomicAdd(sum@, $u);\n"
     "__syncthreads();\n"
     "$U += *sum@;\n"
     "__syncthreads();"},
};

/* A barrier stands between accesses of different types or names, which a compiler could otherwise reorder. */
static const pattern aliasing[] = {
    {ALL,
     "extern __shared__ __align__(16) unsigned words@[];\n"
     "extern __shared__ __align__(16) uint16_t halves@[];\n"
     "words@[tid] = $u;\n"
     "__syncthreads();\n"
     "$U += halves@[$(tid|2 * tid + 1|$u % (2 * threads))];\n"
     "__syncthreads();"},
    {ALL,
     "extern __shared__ __align__(16) float reals@[];\n"
     "extern __shared__ __align__(16) int integers@[];\n"
     "reals@[tid] = limited($f) + 0.0f;\n"
     "__syncthreads();\n"
     "integers@[tid] ^= 1;\n"
     "__syncthreads();\n"
     "$U += bits(reals@[$(other-thread)]);\n"
     "__syncthreads();"},
    {ALL,
     "extern __shared__ __align__(16) u64 longs@[];\n"
     "auto *ints@ = reinterpret_cast<int *>(longs@ + threads);\n"
     "auto *bytes@ = reinterpret_cast<uint8_t *>(ints@ + threads);\n"
     "longs@[tid] = $w;\n"
     "ints@[tid] = $i;\n"
     "bytes@[tid] = $u;\n"
     "__syncthreads();\n"
     "const int from@ = $(other-thread);\n"
     "$U += mix_all(longs@[from@], ints@[from@], bytes@[from@]);\n"
     "__syncthreads();"},
    {ALL,
     "dynamic_shared<uint4>()[tid] = make_uint4($u, $u, tid, $U);\n"
     "__syncthreads();\n"
     "$U += dynamic_shared<$(unsigned|uint8_t|int16_t)>()[tid + $(0..3) * threads];\n"
     "__syncthreads();"},
    {ALL,
     "dynamic_shared<record>()[tid] = record{$i, 1, 2, uint8_t($s), $u};\n"
     "__syncthreads();\n"
     "const record r@ = dynamic_shared<record>()[$(other-thread)];\n"
     "__syncthreads();\n"
     "$(body same)\n"
     "$U += r@.hash();"},
    {ALL,
     "float *from@ = dynamic_shared<float>(), *to@ = from@ + threads;\n"
     "from@[tid] = $f;\n"
     "__syncthreads();\n"
     "for (int k = 0; k < $(1..4); k++) {\n"
     "  to@[tid] = 0.5f * (from@[tid] + from@[$(other-thread)]);\n"
     "  exchange(from@, to@);\n"
     "  __syncthreads();\n"
     "}\n"
     "$U += bits(from@[tid]);\n"
     "__syncthreads();"},
    {ALL | SMALL,
     "union phases@ {\n"
     "  u64 wide[$(block threads)];\n"
     "  unsigned narrow[2][$(block threads)];\n"
     "};\n"
     "__shared__ phases@ storage@;\n"
     "storage@.wide[tid] = $w;\n"
     "__syncthreads();\n"
     "$U += storage@.narrow[$(0..1)][$(other-thread)];\n"
     "__syncthreads();"},
    {BLOCK | CELLS,
     "__syncthreads();\n"
     "reinterpret_cast<uint8_t *>(cells)[tid + $(0..3) * threads] = $u;\n"
     "__syncthreads();\n"
     "$U += cells[tid];"},
};

/* A shuffle's result is used only if its source is in the mask. Only lanes of the same mask run the same operation. */
static const pattern warps[] = {
    {WARP,
     "const bool in@ = $c;\n"
     "const unsigned m@ = __ballot_sync($(mask), in@);\n"
     "if (in@) {\n"
     "  $(body masked m@)\n"
     "}"},
    {WARP,
     "const bool in@ = $c;\n"
     "const unsigned yes@ = __ballot_sync($(mask), in@), no@ = __ballot_sync($(mask), !in@);\n"
     "if (in@) {\n"
     "  $(body masked yes@)\n"
     "} else {\n"
     "  $(body masked no@)\n"
     "}"},
    {WARP,
     "unsigned m@ = $(mask);\n"
     "for (int $(index k@ 0 3) = 0, end@ = $u % 4;; k@++) {\n"
     "  m@ = __ballot_sync(m@, k@ < end@);\n"
     "  if (k@ >= end@) break;\n"
     "  $(body masked m@)\n"
     "}"},
    {EXACT, "const unsigned m@ = __match_any_sync($(mask), $u % 3);\n$(body masked m@)\n$U += m@;"},
    {WARP | TEAM, "if ($(tid < 32|tid / 32 % 2 == 1|tid >= 64)) {\n$(body by-warp)\n}"},
    {WARP | TEAM, "for (int $(index k@ 0 2) = 0; k@ <= tid / 32 % 3; k@++) {\n$(body by-warp)\n}"},
    {WARP,
     "int work@ = $u % 4;\n"
     "while (__any_sync($(mask), work@ > 0)) {\n"
     "  $(body by-warp)\n"
     "  $U += work@--;\n"
     "}"},
    {WARP, "$U += __ballot_sync($(mask), $c);"},
    {WARP | TEAM, "$U += __popc(__ballot_sync($(mask), $c) & ((1U << lane) - 1));"},
    {EXACT, "if (__$(any|all)_sync($(mask), $c)) {\n$(body by-warp)\n}"},
    {EXACT, "$U += __reduce_$(add|min|max|xor)_sync($(mask), $u);"},
    {EXACT, "$U += bits(__shfl_sync($(mask), $($u|$f|$d|$w), $(__ffs($(mask)) - 1|31 - __clz($(mask)))));"},
    {EXACT | TEAM,
     "const unsigned from@ = $($u|(lane + $(1..31))|(lane ^ $(1..31))) % 32;\n"
     "const auto got@ = __shfl_sync($(mask), $($u|$f|$l), from@);\n"
     "if ($(mask) >> from@ & 1) $U += bits(got@);"},
    {EXACT | TEAM | CELLS,
     "const unsigned from@ = $u % 32;\n"
     "cells[tid] = $u;\n"
     "__syncwarp($(mask));\n"
     "if ($(mask) >> from@ & 1) $U += cells[tid - lane + from@];\n"
     "__syncwarp($(mask));"},
    {FULL, "for (int distance = 16; distance > 0; distance >>= 1) $U += __shfl_$(down|xor)_sync(~0U, $U, distance);"},
    {FULL, "for (int distance = 1; distance < 32; distance *= 2) $F += 0.5f * __shfl_down_sync(~0U, $F, distance);"},
    {FULL | TEAM,
     "for (int distance = 1; distance < 32; distance *= 2) {\n"
     "  const unsigned before = __shfl_up_sync(~0U, $U, distance);\n"
     "  if (lane >= distance) $U += before;\n"
     "}"},
    {FULL, "$U += bits(__shfl$(|_up|_down|_xor)_sync(~0U, $($u|$f|$d|$(integer)), $(0..20), $(2|4|8|16|32)));"},
    {FULL, "$U += bits(warp_reduce($($u, add{}|$f, add{}|$i, larger{}|$w, add{})));"},
    {FULL | TEAM | PARAMETERS,
     "const unsigned sum@ = warp_reduce($u, add{});\n"
     "if (lane == 0) atomicAdd($(zeros unsigned 1), sum@);"},
    /* Lanes meet at different calls. */
    {EXACT,
     "const int first@ = __ffs($(mask)) - 1;\n"
     "if ($c) {\n"
     "  $U += __shfl_sync($(mask), $u, first@);\n"
     "} else {\n"
     "  $V ^= $u;\n"
     "  $U -= __shfl_sync($(mask), $u, first@);\n"
     "}"},
    {FULL | TEAM,
     "if ($(lane % 2|lane < 16|$c)) {\n"
     "  $U += __shfl_xor_sync(~0U, $u, $(1|16));\n"
     "} else {\n"
     "  $V ^= 3 * __shfl_xor_sync(~0U, $u, $(1|16));\n"
     "}"},
    {FULL | TEAM | CELLS,
     "if ($c) {\n"
     "  cells[tid] = $u;\n"
     "  __syncwarp();\n"
     "  $U += cells[tid ^ 1];\n"
     "} else {\n"
     "  cells[tid] += $u;\n"
     "  __syncwarp();\n"
     "  $V ^= cells[tid ^ 31];\n"
     "}\n"
     "__syncwarp();"},
};

/* A thread waits only for one that is running, so these need no two blocks to be resident together. */
static const pattern global_locks[] = {
    {PARAMETERS,
     "if ($(item) % 251 == $(0..9)) {\n"
     "  unsigned *lock@ = $(zeros unsigned 2), value@ = $u;\n"
     "  while (atomicCAS(lock@, 0U, 1U) != 0) {}\n"
     "  __threadfence();\n"
     "  lock@[1] += value@;\n"
     "  __threadfence();\n"
     "  atomicExch(lock@, 0U);\n"
     "}"},
    {PARAMETERS,
     "if ($(item) % 61 == $(0..9)) {\n"
     "  unsigned *product@ = $(zeros unsigned 1), factor@ = $u | 1, seen@ = 0, expected@;\n"
     "  do {\n"
     "    expected@ = seen@;\n"
     "    seen@ = atomicCAS(product@, expected@, (expected@ + 1) * factor@ - 1);\n"
     "  } while (seen@ != expected@);\n"
     "}"},
};

static const pattern spins[] = {
    {ALL,
     "__shared__ unsigned lock@, total@;\n"
     "if (tid == 0) lock@ = total@ = 0;\n"
     "__syncthreads();\n"
     "for (bool done = tid % $(5..17) != 0; !done;) {\n"
     "  if (atomicExch(&lock@, 1U) == 0) {\n"
     "    __threadfence_block();\n"
     "    total@ += $u;\n"
     "    __threadfence_block();\n"
     "    atomicExch(&lock@, 0U);\n"
     "    done = true;\n"
     "  }\n"
     "}\n"
     "__syncthreads();\n"
     "$U += total@;\n"
     "__syncthreads();"},
    {ALL,
     "__shared__ volatile unsigned ready@, message@;\n"
     "if (tid == 0) ready@ = 0;\n"
     "__syncthreads();\n"
     "if (tid == $(0|threads - 1|threads / 2)) {\n"
     "  message@ = $u;\n"
     "  __threadfence_block();\n"
     "  ready@ = 1;\n"
     "}\n"
     "while (!ready@) {}\n"
     "__threadfence_block();\n"
     "$U += message@;\n"
     "__syncthreads();"},
    /* The last thread goes first. */
    {ALL,
     "__shared__ unsigned turn@, chain@;\n"
     "if (tid == 0) turn@ = chain@ = 0;\n"
     "__syncthreads();\n"
     "const unsigned place@ = threads - 1 - tid, gap@ = threads / 6 + 1;\n"
     "if (place@ % gap@ == 0) {\n"
     "  while (atomicAdd(&turn@, 0U) != place@ / gap@) {}\n"
     "  __threadfence_block();\n"
     "  chain@ = mix(chain@, $u);\n"
     "  $U += chain@;\n"
     "  __threadfence_block();\n"
     "  atomicAdd(&turn@, 1U);\n"
     "}\n"
     "__syncthreads();"},
    {ALL | PARAMETERS,
     "unsigned *arrived@ = $(zeros unsigned blocks) + block;\n"
     "atomicAdd(arrived@, 1U);\n"
     "if (tid % 64 == 0) {\n"
     "  while (*static_cast<volatile unsigned *>(arrived@) % threads != 0) {}\n"
     "}\n"
     "__syncthreads();"},
};

const pattern_list barrier_statements = PATTERNS(barriers);
const pattern_list aliasing_statements = PATTERNS(aliasing);
const pattern_list warp_statements = PATTERNS(warps);
const pattern_list lock_statements = PATTERNS(global_locks);
const pattern_list spin_statements = PATTERNS(spins);

static void introduce_built_in(writer *w, const char *name, size_t count, bool uniform) {
  if (count > 1)
    introduce(w, (variable){.value = {name, UNSIGNED, 0, (double)count - 1}, .kind = 'x', .uniform = uniform});
}

work_item write_team_names(writer *w) {
  const tenon_dim grid = w->kernel->shape.grid;
  const tenon_dim block = w->kernel->shape.block;
  const double threads = (double)volume(block);
  const bool is_row = volume(block) == block.x;
  const index_type type = w->usual_type == UNSIGNED ? UNSIGNED : INT;
  const char *tid = is_row ? "threadIdx.x" : "(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x";
  const char *count = is_row ? "blockDim.x" : "blockDim.x * blockDim.y * blockDim.z";
  if (one_in(w, 3)) count = format(w, "%zu", volume(block));
  const char *rank =
      volume(grid) == grid.x ? "blockIdx.x" : "(blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x";
  const double blocks = (double)volume(grid);
  work_item thread = {.axes = 2, .number = ++w->names};
  thread.positions[0] = write_index(w, "tid", (term){tid, type, 0, threads - 1}, false);
  write_index(w, "lane", (term){expand(w, "tid $(% 32|& 31|% warpSize)"), type, 0, WARP_LANES - 1}, false);
  thread.extents[0] = write_index(w, "threads", (term){count, type, threads, threads}, true);
  thread.positions[1] = write_index(w, "block", (term){rank, type, 0, blocks - 1}, true);
  thread.extents[1] = (term){"(gridDim.x * gridDim.y * gridDim.z)", UNSIGNED, blocks, blocks};
  introduce_built_in(w, "threadIdx.x", block.x, false);
  introduce_built_in(w, "threadIdx.y", block.y, false);
  introduce_built_in(w, "threadIdx.z", block.z, false);
  introduce_built_in(w, "blockIdx.y", grid.y, true);
  return thread;
}

/* Whichever block ends last reads what all have added. */
void write_last_block_sum(writer *w) {
  write_pattern(w,
                "unsigned *state@ = $(zeros unsigned 3);\n"
                "atomicAdd(&state@[0], $U);\n"
                "__threadfence();\n"
                "__syncthreads();\n"
                "if (tid == 0 && atomicAdd(&state@[1], 1U) == gridDim.x * gridDim.y * gridDim.z - 1) {\n"
                "  __threadfence();\n"
                "  state@[2] = *static_cast<volatile unsigned *>(state@);\n"
                "}");
}
