// RUN: %check unbalanced-root %s --module-too
// A removal in another file answers for what it can be handed, and not for a local that stays where it is.
//--- Pins.h
#pragma once
#include "Engine.h"
void Pin(UObject *Object);
void Unpin(UObject *Object);
//--- Pins.cpp
#include "Pins.h"
void Pin(UObject *Object) { Object->AddToRoot(); }
void Unpin(UObject *Object) { Object->RemoveFromRoot(); }
//--- Work.cpp
#include "Pins.h"
void Balanced() {
  UObject *Scratch = NewObject<UObject>();
  Scratch->AddToRoot();
  Unpin(Scratch);
}
void Leaking() {
  UObject *Scratch = NewObject<UObject>();
  Scratch->AddToRoot();
  // CHECK: :[[@LINE-1]]:12: warning: 'Scratch' is added to the root set and nothing removes it{{.*}}[lifecycle-unbalanced-root]
  // CHECK: :[[@LINE-3]]:22: note: a new object is made here each time
}
