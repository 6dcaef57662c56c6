// The operations that atomics and atomic references share. There is one scope, and every order is the strongest.
#ifndef TENON_DIALECT_STD_ATOMIC_OPERATIONS_H
#define TENON_DIALECT_STD_ATOMIC_OPERATIONS_H

#include <cuda/std/type_traits>

namespace cuda::std {

enum memory_order {
  memory_order_relaxed,
  memory_order_consume,
  memory_order_acquire,
  memory_order_release,
  memory_order_acq_rel,
  memory_order_seq_cst
};

// `Cell` holds the value or points to it, and has address().
template <class T, class Cell>
class __atomic_operations : protected Cell {
  using bits = typename __of_size<T, unsigned char, unsigned short, unsigned, unsigned long long>::type;
  using order = memory_order;
  static constexpr order strongest = memory_order_seq_cst;

 public:
  using value_type = T;
  using difference_type = conditional_t<is_pointer_v<T>, ptrdiff_t, T>;
  static constexpr bool is_always_lock_free = true;

  constexpr explicit __atomic_operations(Cell cell) : Cell(cell) {}
  __atomic_operations() = default;

  bool is_lock_free() const volatile { return true; }

  // Whoever reads may be waiting for another thread of the block, so each read counts towards a yield.
  T load(order = strongest) const volatile {
    __tenon_poll(true);
    return from_bits(__atomic_load_n(word(), __ATOMIC_SEQ_CST));
  }
  void store(T value, order = strongest) const volatile { __atomic_store_n(word(), as_bits(value), __ATOMIC_SEQ_CST); }
  operator T() const volatile { return load(); }

  T exchange(T value, order = strongest) const volatile {
    return update([&](T) { return value; });
  }
  bool compare_exchange_strong(T &expected, T value, order = strongest, order = strongest) const volatile {
    const bits wanted = as_bits(expected);
    const bits found = __tenon_update(word(), [&](bits before) { return before == wanted ? as_bits(value) : before; });
    if (found != wanted) expected = from_bits(found);
    return found == wanted;
  }
  bool compare_exchange_weak(T &expected, T value, order = strongest, order = strongest) const volatile {
    return compare_exchange_strong(expected, value);
  }

  void wait(T old, order = strongest) const volatile {
    while (as_bits(load()) == as_bits(old)) {
    }
  }
  void notify_one() const volatile {}
  void notify_all() const volatile {}

#define __TENON_ATOMIC_OPERATION(name, op)                                    \
  T fetch_##name(difference_type operand, order = strongest) const volatile { \
    return update([&](T before) { return T(wrapping(before) op operand); });  \
  }                                                                           \
  T operator op##=(difference_type operand) const volatile { return T(wrapping(fetch_##name(operand)) op operand); }
  __TENON_ATOMIC_OPERATION(add, +)
  __TENON_ATOMIC_OPERATION(sub, -)
  __TENON_ATOMIC_OPERATION(and, &)
  __TENON_ATOMIC_OPERATION(or, |)
  __TENON_ATOMIC_OPERATION(xor, ^)
#undef __TENON_ATOMIC_OPERATION

  T fetch_min(T operand, order = strongest) const volatile {
    return update([&](T before) { return operand < before ? operand : before; });
  }
  T fetch_max(T operand, order = strongest) const volatile {
    return update([&](T before) { return before < operand ? operand : before; });
  }
  T operator++() const volatile { return *this += 1; }
  T operator--() const volatile { return *this -= 1; }
  T operator++(int) const volatile { return fetch_add(1); }
  T operator--(int) const volatile { return fetch_sub(1); }

 private:
  bits *word() const volatile { return (bits *)const_cast<const __atomic_operations *>(this)->address(); }
  static bits as_bits(T value) { return __builtin_bit_cast(bits, value); }
  static T from_bits(bits value) { return __builtin_bit_cast(T, value); }

  // Atomic arithmetic on signed integers wraps around.
  static auto wrapping(T value) {
    if constexpr (is_integral_v<T>)
      return bits(value);
    else
      return value;
  }

  template <class Change>
  T update(Change change) const volatile {
    return from_bits(__tenon_update(word(), [&](bits before) { return as_bits(change(from_bits(before))); }));
  }
};

template <class T>
struct __held {
  alignas(sizeof(T)) mutable T __value;
  T *address() const { return &__value; }
};

template <class T>
struct __referred {
  T *__pointer;
  T *address() const { return __pointer; }
};

} // namespace cuda::std

#endif
