// The two ways to run a checked kernel's threads. The kernel stays a function of its own, as does all that it calls, so
// that the frames on the stack lead from a built-in to the user's line.

template <auto kernel>
struct __tenon_checked_on_stacks {
  template <class... Parameters>
  __TENON_UNWATCHED static void run(Parameters... arguments) {
    __tenon_become(__tenon_this_thread);
    for (;;) {
      kernel(arguments...);
      __tenon_thread *self = __tenon_this_thread;
      self->warp->live &= ~(1u << self->lane);
      __tenon_suspend(self);
    }
  }
};

// A checked launch hands out one block at a time.
template <auto kernel>
struct __tenon_checked_in_turn {
  template <class... Parameters>
  __TENON_UNWATCHED static void run(Parameters... arguments) {
    __tenon_block *block = __tenon_this_block;
    const __tenon_xyz size = {block->size.x, block->size.y, block->size.z};
    __tenon_check_become(block->first);
    do {
      blockIdx = {block->index.x, block->index.y, block->index.z};
      unsigned rank = 0;
      for (unsigned z = 0; z < size.z; z++) {
        for (unsigned y = 0; y < size.y; y++) {
          for (unsigned x = 0; x < size.x; x++) {
            threadIdx = {x, y, z};
            __tenon_check_run_as(rank++);
            __asm__ __volatile__("" ::: "memory");
            kernel(arguments...);
            __tenon_check_leave();
          }
        }
      }
    } while (block->claim(block));
  }
};
