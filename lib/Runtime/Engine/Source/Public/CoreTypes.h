#pragma once

using int8 = __INT8_TYPE__;
using int16 = __INT16_TYPE__;
using int32 = __INT32_TYPE__;
using int64 = long long;
using uint8 = __UINT8_TYPE__;
using uint16 = __UINT16_TYPE__;
using uint32 = __UINT32_TYPE__;
using uint64 = unsigned long long;
using SIZE_T = __SIZE_TYPE__;
using TCHAR = char;
using TYPE_OF_NULLPTR = decltype(nullptr);

enum { INDEX_NONE = -1 };

#define TEXT(Literal) Literal
#define FORCEINLINE inline
#define LIKELY(Condition) (!!(Condition))
#define UNLIKELY(Condition) (!!(Condition))
#define PREPROCESSOR_JOIN(Left, Right) PREPROCESSOR_JOIN_INNER(Left, Right)
#define PREPROCESSOR_JOIN_INNER(Left, Right) Left##Right

// The model is a Development editor build of 5.7 unless the command line says otherwise.
#ifndef WITH_EDITOR
#define WITH_EDITOR 1
#endif
#ifndef WITH_EDITORONLY_DATA
#define WITH_EDITORONLY_DATA WITH_EDITOR
#endif
#ifndef UE_BUILD_SHIPPING
#define UE_BUILD_SHIPPING 0
#endif
#ifndef ENGINE_MAJOR_VERSION
#define ENGINE_MAJOR_VERSION 5
#endif
#ifndef ENGINE_MINOR_VERSION
#define ENGINE_MINOR_VERSION 7
#endif
#define ENGINE_PATCH_VERSION 0

/// True in the editor, play in editor included.
extern bool GIsEditor;
/// Declared only: the model does not count frames.
extern uint64 GFrameCounter;
