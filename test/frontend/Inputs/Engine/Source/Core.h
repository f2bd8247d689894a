// Just enough of an engine for the parsers' tests, with macros that expand to more than their users wrote.
#pragma once

namespace std {
template <class T> struct initializer_list { const T *First; decltype(sizeof 0) Count; };
}
void *operator new(decltype(sizeof 0), void *);
using int32 = int;
using uint8 = unsigned char;

struct FName { FName(); FName(const char *); FName(const wchar_t *, int Number = 0); bool operator==(const FName &) const; };
struct FVector { FVector(); FVector(float, float, float); FVector operator+(const FVector &) const; FVector operator-() const; float X; };
struct FLess { bool operator()(int, int) const; };
template <class T> struct TObjectPtr { TObjectPtr(); TObjectPtr(T *); T *operator->() const; T &operator*() const; operator T *() const; T *Get() const; };
template <class T> struct TArray { TArray(); TArray(std::initializer_list<T>); ~TArray(); T &operator[](int); T *begin(); T *end(); int Add(const T &); int Num() const; };
template <class K, class V> struct TPair { K Key; V Value; };
template <class K, class V> struct TMap { TPair<K, V> *begin(); TPair<K, V> *end(); };
template <class Signature> struct TFunction { template <class F> TFunction(F); TFunction(); void operator()() const; };
struct FDelegate { template <class T, class F> void InternalAdd(T *, F, const char *); };
namespace EEndPlayReason { enum Type { Destroyed, Quit }; }

struct FObjectInitializer {};
struct UObject { UObject(); UObject(const FObjectInitializer &); virtual ~UObject(); static int StaticClass(); };
struct UWorld : UObject { template <class T> T *Spawn(int Flags = 0); };
struct AActor : UObject { using UObject::UObject; using Super = AActor; virtual void BeginPlay(); virtual void EndPlay(EEndPlayReason::Type); UWorld *GetWorld() const; FDelegate OnDestroyed; };
template <class T> T *NewObject(UObject *Outer = nullptr);
template <class T> T *Cast(UObject *);
struct FMath { static int Max(int, int); };

struct FGuard { ~FGuard(); };
struct FGuardSyntax { template <class F> FGuard operator+(F); };
struct FSlot { FSlot &Padding(int); FSlot &operator[](int); };
struct FSlateDeclaration { int operator<<=(const FSlot &); };
namespace ELogVerbosity { enum Type { Warning }; }
extern int LogTemp;
void Fail(const char *);
void Log(int, ELogVerbosity::Type, const wchar_t *, ...);
int Track(int);

#define JOIN_INNER(A, B) A##B
#define JOIN(A, B) JOIN_INNER(A, B)
#define UCLASS(...)
#define USTRUCT(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define UPARAM(...)
#define GAME_API
#define FORCEINLINE inline
#define NULL __null
#define INDEX_NONE (-1)
#define TEXT(Text) L##Text
#define GENERATED_BODY() static void GeneratedMethod() {} int GeneratedField; struct FGenerated {};
#define PURE_VIRTUAL(Name, ...) { Fail(#Name); __VA_ARGS__ }
#define DECLARE_DELEGATE(Name) typedef FDelegate Name;
#define DECLARE_DELEGATE_RetVal(Result, Name) typedef FDelegate Name;
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Parameter) struct Name : FDelegate {};
#define check(Test) { if (!(Test)) Fail(#Test); }
#define ensure(Test) (!!(Test) || ([&] { Fail(#Test); }(), false))
#define UE_LOG(Category, Verbosity, ...) { Log(Category, ELogVerbosity::Verbosity, __VA_ARGS__); }
#define SCOPE_COUNTER(Name) static int JOIN(Id, __LINE__) = Track(0); int Counter_##Name = Track(JOIN(Id, __LINE__));
#define AddDynamic(Object, Method) InternalAdd(Object, Method, #Method)
#define ON_SCOPE_EXIT const auto JOIN(Guard, __LINE__) = FGuardSyntax() + [&]()
#define SNew(Widget) FSlateDeclaration() <<= FSlot()
