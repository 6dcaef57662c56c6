// byte and its operators.

enum class byte : unsigned char {};

template <class _Integer>
constexpr _Integer to_integer(byte __value) {
  return _Integer(__value);
}
constexpr byte operator~(byte __a) { return byte(~unsigned(__a)); }

#define __TENON_BYTE_OPERATOR(op, _Right)                                                           \
  constexpr byte operator op(byte __a, _Right __b) { return byte(unsigned(__a) op unsigned(__b)); } \
  constexpr byte &operator op##=(byte &__a, _Right __b) { return __a = __a op __b; }
__TENON_BYTE_OPERATOR(&, byte)
__TENON_BYTE_OPERATOR(|, byte)
__TENON_BYTE_OPERATOR(^, byte)
__TENON_BYTE_OPERATOR(<<, unsigned)
__TENON_BYTE_OPERATOR(>>, unsigned)
#undef __TENON_BYTE_OPERATOR
