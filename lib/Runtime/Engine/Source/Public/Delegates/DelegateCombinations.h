#pragma once

#include "Delegates/Delegate.h"

#define DECLARE_DELEGATE(Name) using Name = TDelegate<void()>;
#define DECLARE_DELEGATE_OneParam(Name, A) using Name = TDelegate<void(A)>;
#define DECLARE_DELEGATE_TwoParams(Name, A, B) using Name = TDelegate<void(A, B)>;
#define DECLARE_DELEGATE_ThreeParams(Name, A, B, C) using Name = TDelegate<void(A, B, C)>;
#define DECLARE_DELEGATE_RetVal(Result, Name) using Name = TDelegate<Result()>;
#define DECLARE_DELEGATE_RetVal_OneParam(Result, Name, A) using Name = TDelegate<Result(A)>;
#define DECLARE_DELEGATE_RetVal_TwoParams(Result, Name, A, B) using Name = TDelegate<Result(A, B)>;

#define DECLARE_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, A) using Name = TMulticastDelegate<void(A)>;
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, A, B) using Name = TMulticastDelegate<void(A, B)>;
#define DECLARE_MULTICAST_DELEGATE_ThreeParams(Name, A, B, C) using Name = TMulticastDelegate<void(A, B, C)>;

#define DECLARE_EVENT(Owner, Name)                                                                                     \
  class Name : public TMulticastDelegate<void()> {};
#define DECLARE_EVENT_OneParam(Owner, Name, A)                                                                         \
  class Name : public TMulticastDelegate<void(A)> {};
#define DECLARE_EVENT_TwoParams(Owner, Name, A, B)                                                                     \
  class Name : public TMulticastDelegate<void(A, B)> {};

#define DECLARE_DYNAMIC_DELEGATE(Name)                                                                                 \
  class Name : public TBaseDynamicDelegate<> {};
#define DECLARE_DYNAMIC_DELEGATE_OneParam(Name, A, NameA)                                                              \
  class Name : public TBaseDynamicDelegate<A> {};
#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, A, NameA, B, NameB)                                                   \
  class Name : public TBaseDynamicDelegate<A, B> {};

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name)                                                                       \
  class Name : public TBaseDynamicMulticastDelegate<> {};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, NameA)                                                    \
  class Name : public TBaseDynamicMulticastDelegate<A> {};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, NameA, B, NameB)                                         \
  class Name : public TBaseDynamicMulticastDelegate<A, B> {};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, A, NameA, B, NameB, C, NameC)                             \
  class Name : public TBaseDynamicMulticastDelegate<A, B, C> {};

DECLARE_DELEGATE(FSimpleDelegate)
DECLARE_MULTICAST_DELEGATE(FSimpleMulticastDelegate)
