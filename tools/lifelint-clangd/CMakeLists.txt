file(GLOB ClangdLibraries ${LLVM_LIBRARY_DIR}/libclangd*.a)

add_executable(lifelint-clangd Main.cpp)
target_link_libraries(lifelint-clangd PRIVATE
  LifelintChecks LifelintReport
  ${ClangdLibraries}
  ${LLVM_LIBRARY_DIR}/libclangDaemon.a
  $<LINK_LIBRARY:WHOLE_ARCHIVE,${LLVM_LIBRARY_DIR}/libclangDaemonTweaks.a> # Each tweak registers itself.
  ${WHOLE_CLANG_TIDY}
  grpc++ grpc gpr protobuf absl_synchronization)

set(DiagnosticsToJson _ZN5clang6clangd6toJSONERKNS0_24PublishDiagnosticsParamsE)
target_compile_definitions(lifelint-clangd PRIVATE DIAGNOSTICS_TO_JSON="${DiagnosticsToJson}")
target_link_options(lifelint-clangd PRIVATE LINKER:--wrap=${DiagnosticsToJson} LINKER:--as-needed)
