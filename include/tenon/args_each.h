/* Applies TENON_ARG to each of up to 64 values. Internal to TENON_ARGS in C. */
#ifndef TENON_ARGS_EACH_H
#define TENON_ARGS_EACH_H

#define TENON_65TH_(a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, \
                    a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34, a35, a36, a37, a38, a39, a40,  \
                    a41, a42, a43, a44, a45, a46, a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59,  \
                    a60, a61, a62, a63, a64, n, ...)                                                                \
  n
#define TENON_COUNT_(...)                                                                                              \
  TENON_65TH_(__VA_ARGS__, 64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43, 42, \
              41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16,  \
              15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define TENON_EACH_NAME_(count) TENON_EACH_##count##_
#define TENON_EACH_(count, ...) TENON_EACH_NAME_(count)(__VA_ARGS__)

#define TENON_EACH_1_(x) TENON_ARG(x)
#define TENON_EACH_2_(x, ...) TENON_ARG(x), TENON_EACH_1_(__VA_ARGS__)
#define TENON_EACH_3_(x, ...) TENON_ARG(x), TENON_EACH_2_(__VA_ARGS__)
#define TENON_EACH_4_(x, ...) TENON_ARG(x), TENON_EACH_3_(__VA_ARGS__)
#define TENON_EACH_5_(x, ...) TENON_ARG(x), TENON_EACH_4_(__VA_ARGS__)
#define TENON_EACH_6_(x, ...) TENON_ARG(x), TENON_EACH_5_(__VA_ARGS__)
#define TENON_EACH_7_(x, ...) TENON_ARG(x), TENON_EACH_6_(__VA_ARGS__)
#define TENON_EACH_8_(x, ...) TENON_ARG(x), TENON_EACH_7_(__VA_ARGS__)
#define TENON_EACH_9_(x, ...) TENON_ARG(x), TENON_EACH_8_(__VA_ARGS__)
#define TENON_EACH_10_(x, ...) TENON_ARG(x), TENON_EACH_9_(__VA_ARGS__)
#define TENON_EACH_11_(x, ...) TENON_ARG(x), TENON_EACH_10_(__VA_ARGS__)
#define TENON_EACH_12_(x, ...) TENON_ARG(x), TENON_EACH_11_(__VA_ARGS__)
#define TENON_EACH_13_(x, ...) TENON_ARG(x), TENON_EACH_12_(__VA_ARGS__)
#define TENON_EACH_14_(x, ...) TENON_ARG(x), TENON_EACH_13_(__VA_ARGS__)
#define TENON_EACH_15_(x, ...) TENON_ARG(x), TENON_EACH_14_(__VA_ARGS__)
#define TENON_EACH_16_(x, ...) TENON_ARG(x), TENON_EACH_15_(__VA_ARGS__)
#define TENON_EACH_17_(x, ...) TENON_ARG(x), TENON_EACH_16_(__VA_ARGS__)
#define TENON_EACH_18_(x, ...) TENON_ARG(x), TENON_EACH_17_(__VA_ARGS__)
#define TENON_EACH_19_(x, ...) TENON_ARG(x), TENON_EACH_18_(__VA_ARGS__)
#define TENON_EACH_20_(x, ...) TENON_ARG(x), TENON_EACH_19_(__VA_ARGS__)
#define TENON_EACH_21_(x, ...) TENON_ARG(x), TENON_EACH_20_(__VA_ARGS__)
#define TENON_EACH_22_(x, ...) TENON_ARG(x), TENON_EACH_21_(__VA_ARGS__)
#define TENON_EACH_23_(x, ...) TENON_ARG(x), TENON_EACH_22_(__VA_ARGS__)
#define TENON_EACH_24_(x, ...) TENON_ARG(x), TENON_EACH_23_(__VA_ARGS__)
#define TENON_EACH_25_(x, ...) TENON_ARG(x), TENON_EACH_24_(__VA_ARGS__)
#define TENON_EACH_26_(x, ...) TENON_ARG(x), TENON_EACH_25_(__VA_ARGS__)
#define TENON_EACH_27_(x, ...) TENON_ARG(x), TENON_EACH_26_(__VA_ARGS__)
#define TENON_EACH_28_(x, ...) TENON_ARG(x), TENON_EACH_27_(__VA_ARGS__)
#define TENON_EACH_29_(x, ...) TENON_ARG(x), TENON_EACH_28_(__VA_ARGS__)
#define TENON_EACH_30_(x, ...) TENON_ARG(x), TENON_EACH_29_(__VA_ARGS__)
#define TENON_EACH_31_(x, ...) TENON_ARG(x), TENON_EACH_30_(__VA_ARGS__)
#define TENON_EACH_32_(x, ...) TENON_ARG(x), TENON_EACH_31_(__VA_ARGS__)
#define TENON_EACH_33_(x, ...) TENON_ARG(x), TENON_EACH_32_(__VA_ARGS__)
#define TENON_EACH_34_(x, ...) TENON_ARG(x), TENON_EACH_33_(__VA_ARGS__)
#define TENON_EACH_35_(x, ...) TENON_ARG(x), TENON_EACH_34_(__VA_ARGS__)
#define TENON_EACH_36_(x, ...) TENON_ARG(x), TENON_EACH_35_(__VA_ARGS__)
#define TENON_EACH_37_(x, ...) TENON_ARG(x), TENON_EACH_36_(__VA_ARGS__)
#define TENON_EACH_38_(x, ...) TENON_ARG(x), TENON_EACH_37_(__VA_ARGS__)
#define TENON_EACH_39_(x, ...) TENON_ARG(x), TENON_EACH_38_(__VA_ARGS__)
#define TENON_EACH_40_(x, ...) TENON_ARG(x), TENON_EACH_39_(__VA_ARGS__)
#define TENON_EACH_41_(x, ...) TENON_ARG(x), TENON_EACH_40_(__VA_ARGS__)
#define TENON_EACH_42_(x, ...) TENON_ARG(x), TENON_EACH_41_(__VA_ARGS__)
#define TENON_EACH_43_(x, ...) TENON_ARG(x), TENON_EACH_42_(__VA_ARGS__)
#define TENON_EACH_44_(x, ...) TENON_ARG(x), TENON_EACH_43_(__VA_ARGS__)
#define TENON_EACH_45_(x, ...) TENON_ARG(x), TENON_EACH_44_(__VA_ARGS__)
#define TENON_EACH_46_(x, ...) TENON_ARG(x), TENON_EACH_45_(__VA_ARGS__)
#define TENON_EACH_47_(x, ...) TENON_ARG(x), TENON_EACH_46_(__VA_ARGS__)
#define TENON_EACH_48_(x, ...) TENON_ARG(x), TENON_EACH_47_(__VA_ARGS__)
#define TENON_EACH_49_(x, ...) TENON_ARG(x), TENON_EACH_48_(__VA_ARGS__)
#define TENON_EACH_50_(x, ...) TENON_ARG(x), TENON_EACH_49_(__VA_ARGS__)
#define TENON_EACH_51_(x, ...) TENON_ARG(x), TENON_EACH_50_(__VA_ARGS__)
#define TENON_EACH_52_(x, ...) TENON_ARG(x), TENON_EACH_51_(__VA_ARGS__)
#define TENON_EACH_53_(x, ...) TENON_ARG(x), TENON_EACH_52_(__VA_ARGS__)
#define TENON_EACH_54_(x, ...) TENON_ARG(x), TENON_EACH_53_(__VA_ARGS__)
#define TENON_EACH_55_(x, ...) TENON_ARG(x), TENON_EACH_54_(__VA_ARGS__)
#define TENON_EACH_56_(x, ...) TENON_ARG(x), TENON_EACH_55_(__VA_ARGS__)
#define TENON_EACH_57_(x, ...) TENON_ARG(x), TENON_EACH_56_(__VA_ARGS__)
#define TENON_EACH_58_(x, ...) TENON_ARG(x), TENON_EACH_57_(__VA_ARGS__)
#define TENON_EACH_59_(x, ...) TENON_ARG(x), TENON_EACH_58_(__VA_ARGS__)
#define TENON_EACH_60_(x, ...) TENON_ARG(x), TENON_EACH_59_(__VA_ARGS__)
#define TENON_EACH_61_(x, ...) TENON_ARG(x), TENON_EACH_60_(__VA_ARGS__)
#define TENON_EACH_62_(x, ...) TENON_ARG(x), TENON_EACH_61_(__VA_ARGS__)
#define TENON_EACH_63_(x, ...) TENON_ARG(x), TENON_EACH_62_(__VA_ARGS__)
#define TENON_EACH_64_(x, ...) TENON_ARG(x), TENON_EACH_63_(__VA_ARGS__)

#endif
