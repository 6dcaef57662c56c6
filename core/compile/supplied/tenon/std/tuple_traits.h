// tuple_size and tuple_element. They take packs for the sake of libcu++: see tenon/bindings.h.

// clang-format off
template <class... _T> struct tuple_size;
// That of a const type must stay incomplete if the type has none, so that a binding takes the type's members.
template <class _T, size_t> using __if_sized = _T;
template <class _T> struct tuple_size<__if_sized<const _T, sizeof(tuple_size<_T>)>> : tuple_size<_T> {};

template <size_t _Index, class... _T> struct tuple_element;
template <size_t _Index, class _T> struct tuple_element<_Index, const _T> { using type = const typename tuple_element<_Index, _T>::type; };
// clang-format on
