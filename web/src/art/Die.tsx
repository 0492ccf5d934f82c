const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function D6({ value }: { value: number }) {
  return (
    <svg class="die" viewBox="-2 -2 44 44" role="img" aria-label={`A die showing ${value}`}>
      <rect width="40" height="40" rx="8" fill="#fff" stroke="#201a17" stroke-width="2.5" />
      {PIPS[value - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={10 + (pip % 3) * 10}
          cy={10 + Math.floor(pip / 3) * 10}
          r="3.8"
          fill="#201a17"
        />
      ))}
    </svg>
  );
}

/** Drawn in a square from -1 to 1. */
export function D10({ value, fill }: { value: number; fill: string }) {
  return (
    <g stroke="#201a17" stroke-width="0.08" stroke-linejoin="round">
      <path d="M0-1 .95-.25V.35L0 1l-.95-.65v-.6z" fill={fill} />
      <text y="0.36" font-size="1" font-weight="800" text-anchor="middle" stroke="none" fill="#201a17">
        {value}
      </text>
    </g>
  );
}
