// Modules, and kernels that are called like functions.
#ifndef TENON_CXX_KERNEL_HPP
#define TENON_CXX_KERNEL_HPP

#include <array>
#include <cstring>
#include <tenon/cxx/buffer.hpp>

namespace tenon {

struct dim : tenon_dim {
  constexpr dim(size_t width, size_t height, size_t depth = 1) noexcept : tenon_dim{width, height, depth} {}
};

struct shape : tenon_shape {
  constexpr shape(const tenon_shape &plain) noexcept : tenon_shape(plain) {}

  // With dynamic shared memory, and with all blocks resident at once.
  [[nodiscard]] constexpr shape shared(size_t bytes) const noexcept {
    shape changed = *this;
    changed.shared_bytes = bytes;
    return changed;
  }
  [[nodiscard]] constexpr shape cooperative() const noexcept {
    shape changed = *this;
    changed.flags |= TENON_COOPERATIVE;
    return changed;
  }
};

// <<<grid, block>>>
constexpr shape blocks(dim grid, dim block) noexcept { return tenon_shape{grid, block, 0, 0, {}}; }
constexpr shape blocks(size_t count, size_t block_threads) noexcept { return blocks({count, 1}, {block_threads, 1}); }

// Enough blocks for n threads.
inline shape cover(dim n, dim block) noexcept { return tenon_cover3(n, block); }
constexpr shape cover(size_t n, size_t block_threads) noexcept {
  return blocks(block_threads ? n / block_threads + (n % block_threads != 0) : n, block_threads);
}

// -DNAME=VALUE, -IDIR, --fast-math, --no-fma, --kernel=scale<float, 256>
using options = std::vector<std::string>;

namespace detail {

inline std::vector<const char *> c_options(const options &given) {
  std::vector<const char *> list(given.size() + 1);
  for (size_t i = 0; i < given.size(); i++) list[i] = given[i].c_str();
  return list;
}

template <class T>
inline constexpr bool is_memory = false;
template <class T>
inline constexpr bool is_memory<buffer<T>> = true;
template <class T>
inline constexpr bool is_memory<span<T>> = true;

template <class T>
inline constexpr bool is_struct = (std::is_class_v<T> || std::is_union_v<T>)&&!std::is_same_v<T, tenon_arg>;

// A struct stays where it is until the launch has read it.
template <class T>
tenon_arg to_arg(const T &value) noexcept {
  if constexpr (is_memory<T>) {
    return tenon_detail::make_arg(value.data());
  } else if constexpr (is_struct<T>) {
    static_assert(std::is_trivially_copyable_v<T>, "a kernel takes no container: copy it into a tenon::buffer");
    return tenon_arg_bytes(std::addressof(value), sizeof value);
  } else {
    return tenon_detail::make_arg(value);
  }
}

template <class... Args>
struct arg_list {
  explicit arg_list(const Args &...args) noexcept : items{to_arg(args)...} {}
  operator tenon_args() const noexcept { return {items.data(), items.size()}; }
  std::array<tenon_arg, sizeof...(Args)> items;
};

// Any word of a struct may be a pointer.
inline void note_words(const stream &on, const void *start, size_t bytes) {
  for (size_t at = 0; at + sizeof(uintptr_t) <= bytes; at += sizeof(uintptr_t)) {
    uintptr_t word = 0;
    std::memcpy(&word, static_cast<const char *>(start) + at, sizeof word);
    if (usage::may_hold(word)) note_use(on, word);
  }
}

template <class T>
void note_argument([[maybe_unused]] const stream &on, [[maybe_unused]] const T &value) {
  if constexpr (is_memory<T>) {
    note_use(on, address_of(value.data()));
  } else if constexpr (std::is_convertible_v<const T &, const volatile void *> && !is_struct<T>) {
    note_use(on, address_of(value));
  } else if constexpr (std::is_same_v<T, tenon_arg>) {
    if (value.kind == TENON_ARG_POINTER) note_use(on, address_of(value.value.as_pointer));
    if (value.kind == TENON_ARG_BYTES) note_words(on, value.value.as_bytes, value.bytes);
  } else if constexpr (is_struct<T> && alignof(T) >= alignof(void *)) {
    note_words(on, std::addressof(value), sizeof value);
  }
}

// After a call has queued work with these arguments.
template <class... Args>
void note_arguments([[maybe_unused]] const stream &on, const Args &...args) {
  (note_argument(on, args), ...);
}

struct loaded_module {
  stream own_stream;
  owned<tenon_module, tenon_module_destroy> handle;
};

} // namespace detail

// It keeps its module alive, and may be copied.
class kernel {
 public:
  kernel() = default;

  // An argument is a number, a pointer, a buffer, a span, or a struct by value. They convert as for tenon_launch.
  template <class... Args>
  void operator()(const stream &on, const tenon_shape &launch, const Args &...args) const {
    check(tenon_launch(on.get(), get(), launch, detail::arg_list<Args...>(args...)));
    detail::note_arguments(on, args...);
  }

  template <class... Args>
  void operator()(const tenon_shape &launch, const Args &...args) const {
    if (!module_) detail::refuse("the kernel is empty; take it from module::kernel");
    (*this)(module_->own_stream, launch, args...);
  }

  size_t good_block_threads(size_t shared_bytes = 0) const {
    return detail::output_of<size_t>(tenon_kernel_good_block_threads, get(), shared_bytes);
  }

  size_t max_cooperative_blocks(size_t block_threads, size_t shared_bytes = 0) const {
    return detail::output_of<size_t>(tenon_kernel_max_cooperative_blocks, get(), block_threads, shared_bytes);
  }

  tenon_kernel *get() const noexcept { return module_ ? handle_ : nullptr; }

 private:
  friend class module;
  std::shared_ptr<const detail::loaded_module> module_;
  tenon_kernel *handle_ = nullptr;
};

class module {
 public:
  module() = default;

  // From what `tenon embed` writes, or any other source.
  module(const device &owner, const tenon_source &source) :module(owner, tenon_module_build, &source) {}

  static module load(const device &owner, const std::string &path, const options &given = {}) {
    return {owner, tenon_module_load, path.c_str(), detail::c_options(given).data()};
  }

  static module compile(const device &owner, const std::string &text, const options &given = {}) {
    return {owner, tenon_module_compile, text.c_str(), detail::c_options(given).data()};
  }

  // A cubin, fatbin or PTX file.
  static module load_image(const device &owner, const std::string &path) {
    return {owner, tenon_module_load_image, path.c_str()};
  }

  module(module &&) noexcept = default;
  module &operator=(module &&) noexcept = default;

  tenon::kernel kernel(const std::string &name) const {
    tenon::kernel found;
    found.handle_ = detail::output_of<tenon_kernel *>(tenon_module_kernel, get(), name.c_str());
    found.module_ = loaded_;
    return found;
  }

  // A __device__ or __constant__ variable, as device memory that lives as long as the module.
  template <class T>
  span<T> symbol(const std::string &name) const & {
    void *pointer = nullptr;
    size_t bytes = 0;
    check(tenon_module_symbol(get(), name.c_str(), &pointer, &bytes));
    if (bytes % sizeof(T) != 0) {
      detail::refuse("symbol: " + name + " has " + std::to_string(bytes) + " bytes, so its elements cannot have " +
                     std::to_string(sizeof(T)));
    }
    return {static_cast<T *>(pointer), bytes / sizeof(T)};
  }
  template <class T>
  void symbol(const std::string &name) const && = delete;

  tenon_module *get() const noexcept { return loaded_ ? loaded_->handle.get() : nullptr; }

 private:
  template <class... Parameters, class... Inputs>
  module(const device &owner, tenon_status (*create)(tenon_device *, Parameters...), Inputs... inputs)
      : loaded_(std::make_shared<detail::loaded_module>()) {
    loaded_->own_stream = owner.stream();
    loaded_->handle.reset(detail::output_of<tenon_module *>(create, owner.get(), inputs...));
  }

  std::shared_ptr<detail::loaded_module> loaded_;
};

} // namespace tenon

#endif
