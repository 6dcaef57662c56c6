// The ways a thread waits. Each notes why, and then runs the next thread; the plugin's scheduler reads the notes.

// Inlined into a function that the checker watches, its own loads and stores would be watched too.
#ifdef __TENON_CHECK
#define __TENON_WAIT __TENON_UNWATCHED inline
#else
#define __TENON_WAIT __TENON_PRIMITIVE
#endif

extern "C" {
__attribute__((used)) __thread __tenon_block *__tenon_this_block;
}
static __thread __tenon_thread *__tenon_this_thread;

__attribute__((noinline)) __TENON_UNCHECKED inline __tenon_thread *__tenon_schedule() {
  __tenon_block *block = __tenon_this_block;
  __tenon_thread *next = block->schedule(block);
  __TENON_IF_CHECKED(__tenon_check_resume(block));
  blockIdx = {block->index.x, block->index.y, block->index.z};
  return next;
}

__TENON_PRIMITIVE void __tenon_become(__tenon_thread *self) {
  __tenon_this_thread = self;
  threadIdx = {self->index.x, self->index.y, self->index.z};
  __TENON_IF_CHECKED(__tenon_check_become(self));
}

__TENON_PRIMITIVE __tenon_thread *__tenon_suspend(__tenon_thread *self) {
  __TENON_IF_CHECKED(__tenon_check_leave());
  // The next is nearly always the neighbour. As a branch, that lets the processor go on without waiting for the load.
  __tenon_thread *next = self + 1;
  const bool is_neighbour = self->next == next;
  __asm__("" : "+r"(next));
  if (__builtin_expect(!is_neighbour, false)) next = self->next ? self->next : __tenon_schedule();
  // A thread that starts finds itself here.
  if (__tenon_is_portable) __tenon_this_thread = next;
  self = __tenon_switch(self, next);
  __tenon_become(self);
  return self;
}

// Abandons the running thread, with any that are suspended.
[[noreturn]] __attribute__((noinline)) __TENON_UNWATCHED inline void __tenon_go_home() {
  __tenon_switch(__tenon_this_block->first, &__tenon_this_block->home);
  __builtin_unreachable();
}

// A digest of the calls that led here. A module that needs it is built with frame pointers.
__attribute__((noinline)) __TENON_UNCHECKED inline unsigned long __tenon_call_site() {
  __asm__ __volatile__("");
#if defined(__x86_64__) || defined(__aarch64__)
  constexpr unsigned long multiplier = 0x9e3779b1;
  unsigned long site = 0;
  for (void **frame = (void **)__builtin_frame_address(0); frame != __tenon_this_thread->first_frame;
       frame = (void **)frame[0]) {
    site = site * multiplier + (unsigned long)frame[1];
  }
  return site;
#else
  return (unsigned long)__builtin_return_address(0);
#endif
}

extern "C" {

[[noreturn]] __attribute__((noinline, cold)) __TENON_UNWATCHED inline void __tenon_fail(const char *what,
                                                                                        const char *file, int line) {
  __TENON_IF_CHECKED(__tenon_check_leave());
  __tenon_block *block = __tenon_this_block;
  // Where blocks run as one row, threadIdx.x counts on past a block's end.
  block->index = {blockIdx.x + threadIdx.x / blockDim.x, blockIdx.y, blockIdx.z};
  block->fail(block, {threadIdx.x % blockDim.x, threadIdx.y, threadIdx.z}, what, file, line);
  __tenon_go_home();
}

__TENON_WAIT void __tenon_wait_for_block() {
  __TENON_IF_CHECKED(__tenon_check_wait());
  __tenon_suspend(__tenon_this_thread);
}

__TENON_UNWATCHED inline unsigned __tenon_wait_for_votes(bool vote) {
  __tenon_this_block->votes += vote;
  __tenon_wait_for_block();
  return __tenon_this_block->tally;
}

__TENON_UNWATCHED inline bool __tenon_grid_is_cooperative() { return __tenon_this_block->cooperative; }

__TENON_UNWATCHED inline void __tenon_wait_for_grid() {
  if (!__tenon_grid_is_cooperative())
    __tenon_fail("a grid-wide sync needs a launch with TENON_COOPERATIVE", nullptr, 0);
  __tenon_this_block->syncs_grid = true;
  __tenon_wait_for_block();
}

__attribute__((noinline)) __TENON_UNCHECKED inline void __tenon_yield() {
  __tenon_thread *self = __tenon_this_thread;
  __tenon_this_block->polls = 0;
  self->warp->yielding |= 1u << self->lane;
  __tenon_suspend(self);
}

__TENON_UNWATCHED inline void __tenon_wait_if_spinning(unsigned weight) {
  if (__builtin_expect((__tenon_this_block->polls += weight) >= __tenon_polls_per_yield, false)) __tenon_yield();
}

__TENON_UNWATCHED inline __tenon_exchange __tenon_wait_for_lanes(unsigned mask, unsigned long long value) {
  __TENON_IF_CHECKED(__tenon_check_wait());
  __tenon_thread *self = __tenon_this_thread;
  __tenon_warp *warp = self->warp;
  const unsigned lane = self->lane;
  warp->masks[lane] = mask;
  warp->offered[lane] = value;
  warp->exchanging |= 1u << lane;
  self = __tenon_suspend(self);
  return {self->warp->delivered, self->lane, self->warp->groups[self->lane], self->warp->ballots[self->lane]};
}

__TENON_WAIT unsigned __tenon_wait_for_active(int line) {
  const unsigned site = __tenon_call_site();
  __tenon_thread *self = __tenon_this_thread;
  self->warp->offered[self->lane] = (unsigned long long)line << 32 | site;
  self->warp->gathering |= 1u << self->lane;
  self = __tenon_suspend(self);
  return self->warp->groups[self->lane];
}

} // extern "C"
