#pragma once

#include "UObject/Object.h"

class UInterface : public UObject {
  GENERATED_BODY()
};

template <class Interface> class TScriptInterface {
public:
  TScriptInterface(UObject *InObject = nullptr) : Object(InObject) {}
  UObject *GetObject() const { return Object; }
  Interface *GetInterface() const { return dynamic_cast<Interface *>(Object); }
  Interface *operator->() const { return GetInterface(); }
  explicit operator bool() const { return Object; }
  UObject *&GetObjectRef() { return Object; }

private:
  UObject *Object;
};
