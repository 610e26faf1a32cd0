import type { DetectToolchain } from '../toolchain.ts';

export const cmake: DetectToolchain = async (folder) => {
  if (!folder.has('CMakeLists.txt')) return undefined;
  const lists = await folder.readAll(['CMakeLists.txt', 'test/CMakeLists.txt', 'tests/CMakeLists.txt']);
  const hasTests = /^\s*(enable_testing\s*\(|include\s*\(\s*CTest|add_test\s*\()/im.test(lists);
  // Beside another language's manifest, and with no tests of its own, it builds a part of that project.
  if (!hasTests && folder.has('package.json', 'pyproject.toml', 'setup.py', 'Cargo.toml', 'Makefile')) return undefined;
  const build = folder.has('build') ? 'cmake-build' : 'build';
  const switches = [
    ...lists.matchAll(
      /^\s*option\s*\(\s*((?:\w*(?:BUILD|ENABLE|WITH)_(?:UNIT_?)?|[a-z\d]+_)TEST(?:S|ING)?)\s+"[^"]*"\s*(?:OFF\s*)?\)/gim,
    ),
  ];
  const options = switches.map(([, name]) => ` -D${name}=ON`).join('');
  return {
    name: 'cmake',
    manifest: 'CMakeLists.txt',
    gates: {
      build: `cmake -S . -B ${build}${options} && cmake --build ${build} --parallel 2`,
      test: hasTests ? `ctest --test-dir ${build} --output-on-failure --no-tests=error` : undefined,
    },
    inferred: false,
    steps: [],
    programs: /\b(cmake|ctest)\b/,
  };
};
