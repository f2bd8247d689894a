# The contract that every project gets, in the form of a .lifelint.yaml.
Contracts:
  - Class: USCTickableObject
    Initialize: [Initialize]
    Shutdown: [Shutdown]
    NeedsWorld: true
    EndsWithWorld: true
    FiresBlueprintEvents: true
    InitializeOnce: true
    IsInitialized: [IsInitialized]
    InitializeEvent: [ReceiveInitialize_Implementation]
    ShutdownEvent: [ReceiveShutdown_Implementation]
    TickIntent: [EnableTick, DisableTick]
    TickIntentFlag: [bStartTickingOnInitialize]
    Harmless: [SetTickInterval, GetTickInterval, IsTickEnabled]
