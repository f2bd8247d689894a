#pragma once

#include "UObject/UObjectGlobals.h"

/// Lets a plain C++ object report references, which are roots for as long as it exists.
class FGCObject {
public:
  FGCObject();
  FGCObject(const FGCObject &) : FGCObject() {}
  FGCObject &operator=(const FGCObject &) = default;
  virtual ~FGCObject();

  virtual void AddReferencedObjects(FReferenceCollector &Collector) = 0;
  virtual FString GetReferencerName() const = 0;
};
