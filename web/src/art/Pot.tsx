// Drawn in a square from -50 to 50. Each seat has its own emblem, so that colour is never the only sign.
const EMBLEMS = ["M0-7a7 7 0 1 0 .1 0", "M-6-6h12v12h-12z", "M0-8 8 6h-16z", "M0-8 8 0 0 8-8 0z"];
const INK = "#201a17";

export function Emblem({ seat, y = 0 }: { seat: number; y?: number }) {
  return <path d={EMBLEMS[seat]} transform={`translate(0 ${y})`} fill="var(--seat)" stroke-width="1.5" />;
}

export function Pot({ seat }: { seat: number }) {
  return (
    <g class={`seat-${seat}`} stroke={INK} stroke-width="3" stroke-linejoin="round">
      <ellipse cy="41" rx="34" ry="6" fill="#0004" stroke="none" />
      <path d="M-34-18h68v20h-68z" fill="#4a0f14" />
      <path d="M-12 2q2-14 16-10t12 10" fill="#f0788a" stroke="none" />
      <path d="M-36 2h72l-5 35q-31 8-62 0z" fill="var(--seat)" />
      <path d="m-33 2 6-11 6 11m4 0 6-10 6 10m10 0 6-10 6 10m4 0 6-11 6 11" fill="#fff" stroke-width="2" />
      <rect x="-14" y="11" width="28" height="22" rx="4" fill="#fffaf0" stroke-width="2" />
      <Emblem seat={seat} y={22} />
      <g class="lid">
        <path d="m-30-18 6 10 6-10m6 0 6 11 6-11 6 11 6-11m6 0 6 10 6-10" fill="#fff" stroke-width="2" />
        <rect x="-39" y="-32" width="78" height="15" rx="5" fill="var(--seat)" />
        {[-14, 14].map((x) => (
          <g key={x}>
            <circle cx={x} cy="-36" r="10" fill="#fff" />
            <circle cx={x * 0.8} cy="-34" r="4" fill={INK} stroke="none" />
          </g>
        ))}
      </g>
    </g>
  );
}

export function Bottle({ seat, surprise }: { seat: number; surprise?: boolean }) {
  return (
    <g class={`seat-${seat}`} stroke={INK} stroke-width="2.5" stroke-linejoin="round">
      <ellipse cy="32" rx="19" ry="4" fill="#0003" stroke="none" />
      <path d="M-9-17-4-35h8l5 18z" fill="#f3efe6" />
      <rect x="-17" y="-17" width="34" height="48" rx="7" fill="var(--seat)" />
      <rect x="-17" y="-3" width="34" height="22" fill="#fffaf0" stroke-width="1.5" />
      <Emblem seat={seat} y={8} />
      {surprise && (
        <g transform="translate(22 -22)">
          <circle r="14" fill="var(--gold)" />
          <path d="M0-8V2M0 7v1" stroke-width="5" stroke-linecap="round" />
        </g>
      )}
    </g>
  );
}
