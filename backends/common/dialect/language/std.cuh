// The part of namespace std that NVRTC has built in.
namespace std {

template <class T>
struct __tenon_unreferenced {
  using type = T;
};
template <class T>
struct __tenon_unreferenced<T &> : __tenon_unreferenced<T> {};
template <class T>
struct __tenon_unreferenced<T &&> : __tenon_unreferenced<T> {};

template <class T>
constexpr typename __tenon_unreferenced<T>::type &&move(T &&value) noexcept {
  return static_cast<typename __tenon_unreferenced<T>::type &&>(value);
}

template <class T>
constexpr T &&forward(typename __tenon_unreferenced<T>::type &value) noexcept {
  return static_cast<T &&>(value);
}

template <class T>
constexpr T &&forward(typename __tenon_unreferenced<T>::type &&value) noexcept {
  return static_cast<T &&>(value);
}

template <class T>
class initializer_list {
  const T *items_;
  size_t count_;
  constexpr initializer_list(const T *items, size_t count) : items_(items), count_(count) {}

 public:
  using value_type = T;
  using iterator = const T *;
  using const_iterator = const T *;
  constexpr initializer_list() noexcept : items_(nullptr), count_(0) {}
  constexpr size_t size() const noexcept { return count_; }
  constexpr const T *begin() const noexcept { return items_; }
  constexpr const T *end() const noexcept { return items_ + count_; }
};

} // namespace std
