// How a worker enters a module, and how a kernel gets its arguments. The plugin appends an entry for each kernel.

__TENON_UNCHECKED static void __tenon_enter(__tenon_block *block) {
  __tenon_this_block = block;
  __TENON_IF_CHECKED(__tenon_check_resume(block));
  __tenon_this_thread = block->first;
  block->shared_start = (const char *)&__tenon_this_block - __tenon_this_module.anchor_offset;
  gridDim.x = block->grid.x, gridDim.y = block->grid.y, gridDim.z = block->grid.z;
  blockDim.x = block->size.x, blockDim.y = block->size.y, blockDim.z = block->size.z;
  blockIdx = {block->index.x, block->index.y, block->index.z};
  __tenon_in_rounds = false, __tenon_skipped = 0;
  __tenon_switch(&block->home, block->first);
}

__tenon_module __tenon_this_module = {__tenon_enter, __tenon_is_portable};

// Of the functions of one name, the one that can be a kernel.
template <class... Parameters>
constexpr auto __tenon_pick(void (*kernel)(Parameters...)) {
  return kernel;
}

// What lies among the arguments for a parameter.
template <class T>
struct __tenon_passed {
  using type = T;
};

template <class T>
struct __tenon_passed<T &> {
  struct type {
    T *address;
    operator T &() const { return *address; }
  };
};

template <size_t count, size_t... places>
struct __tenon_count : __tenon_count<count - 1, count - 1, places...> {};

template <size_t... places>
struct __tenon_count<0, places...> {};

template <size_t... sizes>
constexpr size_t __tenon_offset(size_t place) {
  const size_t all[] = {sizes...};
  size_t offset = 0;
  for (size_t i = 0;; offset += all[i++]) {
    offset = __TENON_ARGUMENT_OFFSET(offset, all[i]);
    if (i == place) return offset;
  }
}

template <size_t place, size_t... sizes>
constexpr size_t __tenon_offset_of = __tenon_offset<sizes...>(place);

template <class Way, class... Parameters>
struct __tenon_start {
  template <size_t... places>
  __TENON_UNWATCHED static void entry(__tenon_thread *self) {
    // The inline switch leaves the thread that it enters in the register of a first argument.
    if (!__tenon_is_portable) __tenon_this_thread = self;
    __tenon_this_thread->first_frame = __builtin_frame_address(0);
    __TENON_IF_CHECKED(__tenon_check_become(__tenon_this_thread));
    const unsigned char *bytes = __tenon_this_block->arguments;
    Way::template run<Parameters...>(
        *(typename __tenon_passed<Parameters>::type
              *)(bytes + __tenon_offset_of<places, sizeof(typename __tenon_passed<Parameters>::type)...>)...);
    __tenon_go_home();
  }

  template <size_t... places>
  static constexpr auto entry_for(__tenon_count<0, places...>) {
    return &entry<places...>;
  }
};

template <class Way, class... Parameters>
constexpr auto __tenon_entry(void (*)(Parameters...)) {
  return __tenon_start<Way, Parameters...>::entry_for(__tenon_count<sizeof...(Parameters)>());
}
