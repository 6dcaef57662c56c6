// The two ways to run a kernel. The plugin appends a call of one of them for each kernel.

__TENON_UNCHECKED static void __tenon_enter(__tenon_block *block) {
  __tenon_this_block = block;
  __tenon_this_thread = block->first;
  block->shared_start = (const char *)&__tenon_this_block - __tenon_this_module.anchor_offset;
  gridDim.x = block->grid.x, gridDim.y = block->grid.y, gridDim.z = block->grid.z;
  blockDim.x = block->size.x, blockDim.y = block->size.y, blockDim.z = block->size.z;
  blockIdx = {block->index.x, block->index.y, block->index.z};
  __tenon_switch(&block->home, block->first);
}

__tenon_module __tenon_this_module = {__tenon_enter, __tenon_is_portable};

// Of the functions of one name, the one that can be a kernel.
template <class... Parameters>
constexpr auto __tenon_pick(void (*kernel)(Parameters...)) {
  return kernel;
}

// An argument is its bytes: no constructor or destructor runs on it.
template <class T>
struct __tenon_argument {
  union {
    T value;
  };
  __TENON_PRIMITIVE __tenon_argument(const unsigned char *&bytes) {
    __builtin_memcpy((void *)&value, bytes, sizeof value);
    bytes += sizeof value;
  }
  __TENON_PRIMITIVE ~__tenon_argument() {}
  __TENON_PRIMITIVE T &get() { return value; }
};

template <class T>
struct __tenon_argument<T &> : __tenon_argument<T *> {
  using __tenon_argument<T *>::__tenon_argument;
  __TENON_PRIMITIVE T &get() { return *this->value; }
};

// Calls Way::run with the launch's arguments, which it reads in order.
template <class Way, class... Rest>
struct __tenon_unpacker {
  template <class... Done>
  __TENON_PRIMITIVE static void run(const unsigned char *, Done &...done) {
    Way::run(done...);
  }
};

template <class Way, class First, class... Rest>
struct __tenon_unpacker<Way, First, Rest...> {
  template <class... Done>
  __TENON_PRIMITIVE static void run(const unsigned char *bytes, Done &...done) {
    __tenon_argument<First> argument(bytes);
    __tenon_unpacker<Way, Rest...>::run(bytes, done..., argument.get());
  }
};

template <class Way, class... Parameters>
__TENON_PRIMITIVE void __tenon_start(__tenon_thread *self, void (*)(Parameters...)) {
  // The inline switch leaves the thread that it enters in the register of a first argument.
  if (!__tenon_is_portable) __tenon_this_thread = self;
  __tenon_unpacker<Way, Parameters...>::run(__tenon_this_block->arguments);
  __tenon_go_home();
}

// Each thread has a stack, and goes on from block to block as the same thread of each.
template <auto kernel>
struct __tenon_on_stacks {
  template <class... Arguments>
  __TENON_PRIMITIVE static void run(Arguments &...arguments) {
    __tenon_become(__tenon_this_thread);
    for (;;) {
      kernel(arguments...);
      __tenon_thread *self = __tenon_this_thread;
      self->warp->live &= ~(1u << self->lane);
      __tenon_suspend(self);
    }
  }
};

// The threads of a block are the steps of a loop.
template <auto kernel>
struct __tenon_in_loop {
  template <class... Arguments>
  __TENON_PRIMITIVE static void run(Arguments &...arguments) {
    __tenon_block *block = __tenon_this_block;
    do {
      const __tenon_xyz size = block->size, first = block->index;
      const unsigned end = first.x + block->count;
      blockDim.x = size.x;
      blockIdx.y = first.y, blockIdx.z = first.z;
      for (unsigned x = first.x; x < end; x++) {
        blockIdx.x = x;
        for (unsigned z = 0; z < size.z; z++) {
          for (unsigned y = 0; y < size.y; y++) {
            for (unsigned thread = 0; thread < size.x; thread++) {
              threadIdx = {thread, y, z};
              kernel(arguments...);
            }
          }
        }
      }
    } while (block->claim(block));
  }
};

template <template <auto> class Way, auto kernel>
__attribute__((flatten)) static void __tenon_entry(__tenon_thread *self) {
  __tenon_start<Way<kernel>>(self, kernel);
}
